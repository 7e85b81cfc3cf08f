// How TriPeaks is played for a goal. A seed's challenge depends on every number here, so they cannot change.
import { rankOf } from '../../../core/cards.js';
import type { Choice, Tactics } from '../../../core/challenges/tactics.js';
import type { Goal } from '../../../core/goal.js';
import { isGoalCard, placesToClear } from '../../shared/clearing/blockers.js';
import { placeIndex } from '../../shared/places.js';
import { areNeighbours } from '../../shared/sequence/moves.js';
import type { Game } from '../engine/game.js';
import { formatMove, MOVES, streakOf, type Move } from '../engine/moves.js';
import { isFree, PEAKS } from '../engine/position.js';

function choices({ position, rules }: Game, goal: Goal): Choice[] {
  const free = position.places.flatMap((card, place) => (card && isFree(position, place) ? card : []));

  function appealOf({ from }: Move): number {
    if (from === 's' || from === 'w') return 2;
    const card = position.places[placeIndex(from)]!;
    const hasFollower = free.some((other) => areNeighbours(rankOf(card), rankOf(other), true));
    return 20 + (hasFollower ? 8 : 0) + (isGoalCard(goal, card) ? 16 : 0);
  }
  return MOVES.legalMoves(position, rules).map((move) => ({
    move: formatMove(move),
    appeal: appealOf(move),
  }));
}

export const tactics: Tactics<Game> = {
  lengths: [26, 50],
  mostCardsPerMove: 1,
  isWon: ({ position }) => MOVES.isWon(position),
  choices,

  keyOf(game, goal) {
    const { places, stock, waste } = game.position;
    const points = goal.kind === 'score' ? [game.score, streakOf(game)] : [];
    return [places.join(''), stock.length, rankOf(waste.at(-1)!), ...points].join();
  },

  /** For a score, a draw is worth a little, because a long streak needs cards to play. */
  distance: (game, goal, gap) =>
    goal.kind === 'score'
      ? gap - 400 * streakOf(game) - 500 * placesToClear(PEAKS, game.position.places, goal).size
      : placesToClear(PEAKS, game.position.places, goal).size,
};
