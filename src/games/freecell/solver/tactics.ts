// How FreeCell is played for a goal. A seed's challenge depends on every number here, so they cannot change.
import { rankOf, suitOf, type Card } from '../../../core/cards.js';
import { highestRankFor, type Choice, type Tactics } from '../../../core/challenges/tactics.js';
import type { Goal } from '../../../core/goal.js';
import type { Game } from '../engine/game.js';
import { buildsOn, formatMove, legalMoves, type Move } from '../engine/moves.js';
import {
  cardsIn,
  freeCells,
  isCell,
  isColumn,
  isFoundation,
  pileIndex,
  isWon,
  type Position,
} from '../engine/position.js';

/** How many cards must go to the foundation before this card can. */
const waitOf = ({ foundations }: Position, card: Card) => rankOf(card) - foundations[suitOf(card)].length - 1;

const isWanted = (goal: Goal, card: Card) => goal.kind !== 'rank' || rankOf(card) <= highestRankFor(goal);

/** From 0 to 70. It is highest when a card that is needed soon lies near the top of the column. */
function urgencyOf(position: Position, goal: Goal, cards: readonly Card[]): number {
  const urgencies = cards.map((card, index) =>
    isWanted(goal, card) ? 70 - 10 * (cards.length - 1 - index) - 25 * waitOf(position, card) : 0,
  );
  return Math.max(0, ...urgencies);
}

function choices({ position }: Game, goal: Goal): Choice[] {
  const urgencies = position.tableau.map((cards) => urgencyOf(position, goal, cards));
  const firstFreeCell = position.cells.indexOf(null);

  function appealOf({ from, to, count }: Move): number {
    const cards = cardsIn(position, from);
    const card = cards[cards.length - count];
    if (isFoundation(to)) return isWanted(goal, card) ? 200 : 80;
    const isBuild = isColumn(to) && cardsIn(position, to).length > 0;
    const burying = isBuild ? urgencies[pileIndex(to)] >> 1 : 0;
    if (!isColumn(from)) return isBuild ? 90 - 4 * freeCells(position) - burying : 0;

    const base = cards.at(-count - 1);
    if (!base && !isBuild && !isCell(to)) return 0;
    const place = isBuild ? 40 : isCell(to) ? 6 * (freeCells(position) - 1) : 20;
    const breaksRun = base && buildsOn(card, base) ? 18 : 0;
    return Math.max(0, place + urgencies[pileIndex(from)] - burying - breaksRun);
  }

  return legalMoves(position)
    .filter(({ to }) => !isCell(to) || pileIndex(to) === firstFreeCell)
    .map((move) => ({ move: formatMove(move), appeal: appealOf(move) }));
}

export const tactics: Tactics<Game> = {
  lengths: [22, 50],
  mostCardsPerMove: 1,
  showsAllCards: true,
  isWon: ({ position }) => isWon(position),
  choices,

  /** The order of the columns does not matter. */
  keyOf: ({ position: { tableau, cells } }) =>
    [...tableau.map((cards) => cards.join('')).sort(), ...[...cells].sort()].join(),

  /** Besides the gap, it counts the cards that lie on a needed card, and the free room. */
  distance({ position }, goal, gap) {
    const highest = highestRankFor(goal);
    let distance = 4 * gap - 3 * freeCells(position);
    for (const cards of position.tableau) {
      if (!cards.length) distance -= 4;
      let lowest = highest + 1;
      cards.forEach((card, index) => {
        if (rankOf(card) > lowest) distance += lowest <= highest ? 3 : 0;
        else lowest = rankOf(card);
        if (rankOf(card) > highest) return;
        distance += 3 + (waitOf(position, card) ? 0 : cards.length - 1 - index);
      });
    }
    return distance + 3 * position.cells.filter((card) => card && rankOf(card) <= highest).length;
  },
};
