// Plays the moves that the player makes on the board.
import { KlondikeError } from '../../core/errors.js';
import type { Translator } from '../../locales/translator.js';
import type { Model } from '../../session/model.js';

export interface MoveDependencies extends Pick<Model, 'session' | 'scenes' | 'commands' | 'notifier'> {
  readonly translator: () => Translator;
  /** Reports to the player why a move was refused. */
  readonly refuse: (reason: string) => void;
}

/**
 * Plays a legal move, and returns whether it was played. The tutorial and the review accept only the move that is
 * lit. In the review, that move continues the game from the position in view.
 */
export function playMove(deps: MoveDependencies, move: string): boolean {
  const { session, scenes, commands, notifier, translator, refuse } = deps;
  const scene = scenes.current;
  if (scene && move !== scene.highlightedMove) {
    refuse(translator()('tutorial.strayed'));
    return false;
  }
  if (scene?.kind === 'tutorial') return scene.play(move);
  if (scene) commands.playOn.run();
  if (scene && session.game !== scene.game) return false;
  try {
    return session.playMove(move);
  } catch (error) {
    // A legal move throws only when the game has reached the maximum number of moves.
    if (!(error instanceof KlondikeError)) throw error;
    notifier.fail(error);
    return false;
  }
}
