import type { Advisor } from './hints/advisor.js';
import type { Autoplay } from './autoplay.js';
import { todaysDealOf } from './daily.js';
import type { Dealer } from './dealer.js';
import type { GameSelector } from './game-selector.js';
import type { Gate } from './gate.js';
import type { Options } from './options.js';
import type { Requests } from './requests.js';
import type { Scenes } from './scenes/scenes.js';
import type { Session } from './session.js';
import type { WaitingGames } from './waiting.js';

interface Dependencies {
  readonly options: Options;
  readonly session: Session;
  readonly selector: GameSelector;
  readonly requests: Requests;
  readonly gate: Gate;
  readonly dealer: Dealer;
  readonly advisor: Advisor;
  readonly scenes: Scenes;
  readonly autoplay: Autoplay;
  readonly waiting: WaitingGames;
}

/** Something that the player may do besides moving cards, by button or by key. */
export interface Command {
  /** False when the page has taken it away from the player, or it has no place just now. */
  readonly isOffered: () => boolean;
  readonly isEnabled: () => boolean;
  /** Does nothing unless it is offered and enabled. */
  readonly run: () => void;
}

const always = () => true;

export function command({
  isOffered = always,
  isEnabled = always,
  run,
}: Partial<Command> & Pick<Command, 'run'>): Command {
  return {
    isOffered,
    isEnabled,
    run() {
      if (isOffered() && isEnabled()) run();
    },
  };
}

/** Made once: each command asks how things stand when it is used. */
export function createCommands(deps: Dependencies) {
  const { options, session, selector, requests, gate, dealer, advisor, scenes, autoplay, waiting } = deps;
  const mayUndo = () => !options.current.noUndo;
  const mayAsk = () => options.current.hints !== 'off';
  const mayDeal = () => !options.current.readonly && !gate.isClosed;
  const mayAct = () => mayDeal() && !dealer.isDealing && !scenes.current;
  const isOpen = () => !!session.attempt && !session.attempt.isWon;
  const hasTurningPoint = () =>
    typeof advisor.lastChance === 'number' && advisor.lastChance < session.game!.moveCount;

  return {
    new: command({ isEnabled: mayDeal, run: () => requests.deal() }),
    restart: command({ isEnabled: () => mayAct() && !!session.attempt, run: () => requests.restart() }),
    today: command({
      isOffered: () => !!todaysDealOf(options) && mayDeal() && session.attempt?.day !== options.today,
      run: () => requests.playDay(options.today),
    }),
    back: command({
      isOffered: () => options.offers('new') && mayDeal() && !!waiting.latest,
      run: () => selector.returnTo(waiting.latest!.slotId),
    }),
    undo: command({
      isOffered: mayUndo,
      isEnabled: () => mayAct() && session.canUndo,
      run: () => session.undo(),
    }),
    redo: command({
      isOffered: mayUndo,
      isEnabled: () => mayAct() && session.canRedo,
      run: () => session.redo(),
    }),
    hint: command({
      isOffered: mayAsk,
      isEnabled: () => mayAct() && isOpen() && !session.isPaused,
      run: () => void advisor.ask(),
    }),
    finish: command({
      isOffered: () => autoplay.canFinish && !autoplay.isRunning && !scenes.current,
      isEnabled: mayAct,
      run: () => void autoplay.finish(),
    }),
    pause: command({
      isEnabled: () => isOpen() && !gate.isClosed,
      run: () => session.setPaused(!session.isPaused),
    }),
    rewind: command({
      isOffered: () => mayUndo() && mayAsk() && hasTurningPoint(),
      isEnabled: mayAct,
      run: () => session.undo(advisor.lastChance as number),
    }),
    review: command({
      isEnabled: () =>
        !!session.attempt && !dealer.isDealing && !session.isPaused && !session.attempt.isFinishing,
      run: () => scenes.openReview(),
    }),
    /** Takes the game up again where its review stands. */
    playOn: command({
      isOffered() {
        const scene = scenes.current;
        const isBehind = scene?.kind === 'review' && !scene.isShowingWin && scene.game !== session.game;
        return isBehind && mayUndo() && mayDeal() && isOpen();
      },
      run: () => session.undo(scenes.game!.moveCount),
    }),
  };
}

export type Commands = ReturnType<typeof createCommands>;
