// Recognises at a glance the commonest dead end, in which cards can only change between equal places.
// To search those changes would take long, since each multiplies the positions of all the others.
import { ACE, KING, rankOf, suitOf, type Card } from '../../../core/cards.js';
import { buildsOn, joins } from './moves.js';

/** The face-up cards of each column. */
type Table = readonly (readonly Card[])[];

/** Where a column's cards stop being able to move: at a break in the ranks, or at a change of suit that must stay. */
function firstLoose(up: readonly Card[], topRanks: ReadonlySet<number>): number {
  let index = up.length - 1;
  for (; index > 0 && buildsOn(up[index], up[index - 1]); index--) {
    if (!joins(up[index], up[index - 1]) && !topRanks.has(rankOf(up[index - 1]))) break;
  }
  return index;
}

/**
 * Whether, with the stock empty, no card can ever be turned up and no run finished. False proves nothing.
 *
 * Call a move idle if it takes cards off the next higher rank. With no column empty, it covers a card of
 * the rank that it frees, so the ranks on top stay the same. While they do, a card on another suit stays
 * there unless that rank is on top somewhere, and it pins all under it. So the first move that is not
 * idle needs a card that is not pinned, is not on the next higher rank, and has that rank on top somewhere.
 * The first run to be finished needs an ace on top, and a whole suit of cards that are not pinned.
 */
export function isStandstill(table: Table): boolean {
  if (table.some((up) => !up.length)) return false;
  const topRanks = new Set(table.map((up) => rankOf(up[up.length - 1])));
  const loose: Card[] = [];
  for (const up of table) {
    const first = firstLoose(up, topRanks);
    const isInOrder = first > 0 && buildsOn(up[first], up[first - 1]);
    if (!isInOrder && topRanks.has(rankOf(up[first]) + 1)) return false;
    loose.push(...up.slice(first));
  }
  const hasWholeSuit = (king: Card) =>
    new Set(loose.filter((card) => suitOf(card) === suitOf(king))).size === KING;
  return !topRanks.has(ACE) || !loose.some((card) => rankOf(card) === KING && hasWholeSuit(card));
}
