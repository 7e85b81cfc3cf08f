// How Pyramid is played for a goal. A seed's challenge depends on every number here, so they cannot change.
import type { Choice, Tactics } from '../../../core/challenges/tactics.js';
import type { Goal } from '../../../core/goal.js';
import { placesToClear } from '../../shared/clearing/blockers.js';
import { placeIndex } from '../../shared/places.js';
import type { Game } from '../engine/game.js';
import { formatMove, isRemoval, legalMoves, sourcesOf, type Move } from '../engine/moves.js';
import { isPlace, isWon, PYRAMID } from '../engine/position.js';

function choices({ position, rules }: Game, goal: Goal): Choice[] {
  if (isWon(position)) return [];
  const needed = placesToClear(PYRAMID, position.places, goal);

  function appealOf(move: Move): number {
    if (!isRemoval(move)) return 10;
    const places = sourcesOf(move).filter(isPlace).map(placeIndex);
    const forScore = goal.kind === 'score' ? 16 : 0;
    return places.reduce((sum, place) => sum + (needed.has(place) ? 20 : 2), 10 + forScore);
  }
  return legalMoves(position, rules).map((move) => ({ move: formatMove(move), appeal: appealOf(move) }));
}

export const tactics: Tactics<Game> = {
  lengths: [28, 60],
  mostCardsPerMove: 2,
  isWon: ({ position }) => isWon(position),
  choices,

  keyOf: ({ position: { places, stock, waste, pass }, rules }) =>
    [places.join(''), stock.join(''), waste.join(''), rules.passes !== 'unlimited' && pass].join(),

  distance({ position }, goal, gap) {
    const cards = placesToClear(PYRAMID, position.places, goal).size;
    return goal.kind === 'score' ? gap + 20 * cards : cards;
  },
};
