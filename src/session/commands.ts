import type { Dealer } from './dealer.js';
import type { Session } from './session.js';

export type CommandName = 'new' | 'restart' | 'undo' | 'redo' | 'hint' | 'finish' | 'pause' | 'rewind';

export interface Command {
  /** False when the page has taken it away from the player altogether. */
  readonly isOffered: boolean;
  readonly isEnabled: boolean;
  /** Does nothing unless it is offered and enabled. */
  readonly run: () => void;
}

/** What the player may do besides moving cards, by button or by key, as things stand now. */
export function commandsOf(session: Session, dealer: Dealer): Record<CommandName, Command> {
  const { round, config, advisor, autoplay } = session;
  const { review } = advisor;
  const mayUndo = !config.noUndo;
  const mayAsk = config.hints !== 'off';
  const isOpen = !!round && !round.isWon;
  const mayAct = !config.readonly && !dealer.isDealing;

  const command = (isOffered: boolean, isEnabled: boolean, act: () => unknown): Command => ({
    isOffered,
    isEnabled,
    run: () => void (isOffered && isEnabled && act()),
  });

  return {
    new: command(true, !config.readonly, () => dealer.deal()),
    restart: command(true, mayAct && !!round, () => dealer.restart()),
    undo: command(mayUndo, mayAct && session.canUndo, () => session.undo()),
    redo: command(mayUndo, mayAct && session.canRedo, () => session.redo()),
    hint: command(mayAsk, mayAct && isOpen && !session.isPaused, () => advisor.ask(round!)),
    finish: command(session.canFinish && !autoplay.isRunning, mayAct, () => session.finish()),
    pause: command(true, isOpen, () => session.setPaused(!session.isPaused)),
    rewind: command(
      mayUndo && mayAsk && typeof review === 'number' && review < round!.game.moveCount,
      mayAct,
      () => session.undo(review as number),
    ),
  };
}
