// Plays the moves that the player makes on the board, and explains the moves that are refused.
import { KlondikeError } from '../../core/errors.js';
import type { CardGame } from '../../core/game.js';
import type { Spot } from '../../core/piles.js';
import type { Translator } from '../../locales/translator.js';
import type { Model } from '../../session/model.js';
import { sayNotice } from '../../table/speech.js';

export interface MoveDependencies extends Pick<
  Model,
  'variant' | 'session' | 'scenes' | 'commands' | 'notifier'
> {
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
    notifier.report(error.code, error.message);
    notifier.changed();
    return false;
  }
}

/** Tells the player why a move is illegal. */
export function explainRefusal(deps: MoveDependencies, game: CardGame, from: Spot, to?: string): void {
  const { variant, translator, refuse } = deps;
  const t = translator();
  const obstacle = variant.obstacle?.(game, from, to);
  refuse(obstacle ? sayNotice(t, obstacle) : variant.speech.refusal(t, game, from, to));
}
