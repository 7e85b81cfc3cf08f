// How Golf is played for a goal. A seed's challenge depends on every number here, so they cannot change.
import { rankOf, type Card } from '../../../core/cards.js';
import type { Choice, Tactics } from '../../../core/challenges/tactics.js';
import type { Goal } from '../../../core/goal.js';
import { isGoalCard } from '../../shared/clearing/blockers.js';
import { areNeighbours } from '../../shared/sequence/moves.js';
import type { Game } from '../engine/game.js';
import { formatMove, MOVES, type Move } from '../engine/moves.js';
import { columnIndex } from '../engine/position.js';

/** How many cards must leave a column for the goal. */
function cardsToClear(goal: Goal, column: readonly Card[]): number {
  const deepest = column.findIndex((card) => isGoalCard(goal, card));
  return deepest < 0 ? 0 : column.length - deepest;
}

function choices({ position, rules }: Game, goal: Goal): Choice[] {
  function appealOf({ from }: Move): number {
    if (from === 's' || from === 'w') return 2;
    const column = position.tableau[columnIndex(from)];
    const rank = rankOf(column.at(-1)!);
    const hasFollower = position.tableau.some((other) => {
      const next = other.at(other === column ? -2 : -1);
      return next && areNeighbours(rank, rankOf(next), rules.wrap);
    });
    return 20 + column.length + (hasFollower ? 10 : 0) + (cardsToClear(goal, column) ? 12 : 0);
  }
  return MOVES.legalMoves(position, rules).map((move) => ({
    move: formatMove(move),
    appeal: appealOf(move),
  }));
}

export const tactics: Tactics<Game> = {
  lengths: [28, 50],
  mostCardsPerMove: 1,
  isWon: ({ position }) => MOVES.isWon(position),
  choices,

  keyOf: ({ position: { tableau, stock, waste } }) =>
    [tableau.map(({ length }) => length).join(''), stock.length, rankOf(waste.at(-1)!)].join(),

  distance: ({ position: { tableau, stock } }, goal) =>
    tableau.reduce((sum, column) => sum + 2 * cardsToClear(goal, column), -stock.length),
};
