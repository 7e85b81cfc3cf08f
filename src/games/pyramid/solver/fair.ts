import { bestInSamples } from '../../shared/clearing/sampling.js';
import { passesLeft } from '../../../core/passes.js';
import type { Work } from '../../../core/slices.js';
import type { Game } from '../engine/game.js';
import { applyMove, formatMove, legalRemovals, parseMove } from '../engine/moves.js';
import { unseenCards } from '../engine/position.js';
import { PyramidPuzzle } from './puzzle.js';

/** The game's stock must still have unseen cards, so at least a draw is legal. */
export function* fairMove(game: Game): Work<string> {
  const { position, rules } = game;
  const king = legalRemovals(position).find(({ to }) => to === 'f');
  if (king) return formatMove(king);

  const top = position.stock.at(-1)!;
  const move = yield* bestInSamples({
    moves: game.legalMoves(),
    unseen: unseenCards(position),
    seed: [...position.places, ...position.waste, top].join(' '),
    suppose: (cards) => (move) => {
      const next = applyMove({ ...position, stock: [...cards, top] }, parseMove(move)!);
      const puzzle = new PyramidPuzzle(next, passesLeft(next, rules));
      return { puzzle, board: puzzle.start };
    },
  });
  return move!;
}
