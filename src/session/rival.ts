// Saves and restores the game that came with a friend's link.
import { gameAfter, playAll, type CardGame } from '../core/game.js';
import type { PlayedGame } from '../core/link.js';
import { splitMoves } from '../core/notation.js';
import { textOfMoves } from './move-text.js';
import type { SavedRival } from './storage/format.js';

export const savedRivalOf = ({ game, elapsedMs }: PlayedGame): SavedRival => ({
  moves: textOfMoves(game.moves),
  elapsedMs,
});

/** Replays a saved rival on the deal of `game`. Throws if a move is not legal. */
export const rivalFrom = ({ moves, elapsedMs }: SavedRival, game: CardGame): PlayedGame => ({
  game: playAll(gameAfter(game, 0), splitMoves(moves)),
  elapsedMs,
});
