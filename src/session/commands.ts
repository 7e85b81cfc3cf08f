import { isGoalMissed } from './challenge.js';
import { hasDealForToday, isGameOfDay } from './daily.js';
import type { Model } from './model.js';
import { gameToGoBackTo } from './unfinished-games.js';

/** Something that the player may do besides moving cards, with a button or a key. */
export interface Command {
  /** False when the host page has taken the command away, or when it makes no sense just now. */
  readonly isOffered: () => boolean;
  readonly isEnabled: () => boolean;
  /** Does nothing unless the command is offered and enabled. */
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

/** The commands are made once. Each one reads the current state when it is used. */
export function createCommands(
  deps: Pick<Model, 'options' | 'store' | 'session' | 'switcher' | 'advisor' | 'scenes' | 'autoplay'>,
) {
  const { options, session, switcher, advisor, scenes, autoplay } = deps;
  const mayUndo = () => !options.current.noUndo;
  const mayHint = () => options.current.hints !== 'off';
  const mayDeal = () => !options.current.readonly && !switcher.isHeld;
  const mayAct = () => mayDeal() && !switcher.isDealing && !scenes.current;
  const isUnwon = () => !!session.attempt && !session.attempt.isWon;
  const hasTurningPoint = () =>
    typeof advisor.lastChance === 'number' && advisor.lastChance < session.game!.moveCount;

  return {
    new: command({ isEnabled: mayDeal, run: () => void switcher.switchTo({ type: 'new' }) }),
    newChallenge: command({
      isOffered: () => options.offers('new') && !options.current.readonly,
      isEnabled: mayDeal,
      run: () => void switcher.switchTo({ type: 'new', request: { findsChallenge: true } }),
    }),
    restart: command({
      isEnabled: () => mayAct() && !!session.attempt,
      run: () => void switcher.switchTo({ type: 'restart', isByPlayer: true }),
    }),
    today: command({
      isOffered: () =>
        hasDealForToday(options) && !switcher.isHeld && !isGameOfDay(options, session.attempt, options.today),
      run: () => void switcher.switchTo({ type: 'day', day: options.today }),
    }),
    back: command({
      isOffered: () => options.offers('new') && mayDeal() && !!gameToGoBackTo(deps),
      run: () => void switcher.switchTo({ type: 'slot', slotId: gameToGoBackTo(deps)!.slotId }),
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
      isOffered: mayHint,
      isEnabled: () => mayAct() && isUnwon() && !session.isPaused && !isGoalMissed(session.attempt!),
      run: () => void advisor.ask(),
    }),
    finish: command({
      isOffered: () => autoplay.canFinish && !autoplay.isRunning && !scenes.current,
      isEnabled: mayAct,
      run: () => void autoplay.finish(),
    }),
    pause: command({
      isEnabled: () => isUnwon() && !switcher.isHeld,
      run: () => session.setPaused(!session.isPaused),
    }),
    rewind: command({
      isOffered: () => mayUndo() && mayHint() && hasTurningPoint(),
      isEnabled: mayAct,
      run: () => session.undo(advisor.lastChance as number),
    }),
    /** Continues the game from the position that the review shows. The review's better move stays lit. */
    playOn: command({
      isOffered() {
        const scene = scenes.current;
        const isBehind = scene?.kind === 'review' && !scene.isShowingWin && scene.game !== session.game;
        return isBehind && mayUndo() && mayDeal() && session.attempt!.canUndo;
      },
      run() {
        const { game, highlightedMove } = scenes.current!;
        session.undo(game.moveCount);
        if (highlightedMove && session.game === game) advisor.showBetterMove(highlightedMove);
      },
    }),
  };
}

/** Whether the player can open the review now. The command is the element's, because it loads the review's code. */
export const canReview = ({ session, switcher }: Pick<Model, 'session' | 'switcher'>): boolean =>
  !!session.attempt && !switcher.isDealing && !session.isPaused && !session.attempt.isFinishing;

export type Commands = ReturnType<typeof createCommands>;
