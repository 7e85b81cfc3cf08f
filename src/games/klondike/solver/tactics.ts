// How Klondike is played for a goal. A seed's challenge depends on every number here, so they cannot change.
import { KING, RANKS, rankOf, suitOf, type Card } from '../../../core/cards.js';
import { highestRankFor, POINTLESS, type Tactics } from '../../../core/challenges/tactics.js';
import type { Goal } from '../../../core/goal.js';
import type { Game } from '../engine/game.js';
import { buildsOn, formatMove, legalMoves, type Move } from '../engine/moves.js';
import { faceDown, faceUp, isFoundation, isWon, type Position } from '../engine/position.js';

const isNext = ({ foundations }: Position, card: Card) =>
  foundations[suitOf(card)].length === rankOf(card) - 1;

function appealOf(position: Position, goal: Goal, { from, to, count }: Move): number {
  if (from === 's' || to === 's') return 10;
  if (isFoundation(from)) return POINTLESS;
  const cards = faceUp(position, from);
  const card = cards[cards.length - count];
  const hidden = count === cards.length ? faceDown(position, from).length : 0;
  const isWanted = (wanted: Card) => goal.kind !== 'rank' || rankOf(wanted) <= RANKS.indexOf(goal.rank) + 1;

  if (isFoundation(to)) return isWanted(card) ? 60 : hidden ? 40 : 6;
  if (from === 'w') {
    const helps = position.tableau.some(({ down, up }) => down.length > 0 && buildsOn(up[0], card));
    return helps || goal.kind === 'score' ? 32 : 12;
  }
  if (hidden) return 40 + hidden;
  const uncovered = cards.at(-count - 1);
  if (uncovered) return isNext(position, uncovered) && isWanted(uncovered) ? 36 : POINTLESS;
  if (rankOf(card) === KING) return POINTLESS;
  const kingWaits = position.tableau.some(({ down, up }) => down.length > 0 && rankOf(up[0]) === KING);
  return kingWaits ? 32 : 4;
}

export const tactics: Tactics<Game> = {
  lengths: [35, 70],
  mostCardsPerMove: 1,
  isWon: ({ position }) => isWon(position),
  choices: ({ position, rules }, goal) =>
    legalMoves(position, rules).map((move) => ({
      move: formatMove(move),
      appeal: appealOf(position, goal, move),
    })),

  keyOf({ position: { stock, waste, tableau, pass }, rules, score }, goal) {
    const columns = tableau.map(({ down, up }) => down.length + up.join(''));
    const countsPasses =
      rules.passes !== 'unlimited' || (goal.kind === 'score' && rules.penalties.length > 0);
    return [
      columns.join(),
      stock.join(''),
      waste.join(''),
      countsPasses && pass,
      goal.kind === 'score' && score,
    ].join();
  },

  /** Besides the gap, it counts the hidden cards, and the moves that it takes to uncover the low cards. */
  distance({ position }, goal, gap) {
    const highest = highestRankFor(goal);
    let distance = goal.kind === 'score' ? gap : 4 * gap;
    for (const { down, up } of position.tableau) {
      distance += down.length;
      down.forEach((card, index) => {
        if (rankOf(card) <= highest) distance += 4 + (isNext(position, card) ? 2 : 1) * (down.length - index);
      });
      for (const card of up) if (rankOf(card) <= highest) distance += 4;
    }
    for (const cards of [position.stock, position.waste]) {
      for (const card of cards) if (rankOf(card) <= highest) distance += 5;
    }
    return distance;
  },
};
