// Recognises the most common dead end without a search: cards can only move between equivalent places.
// Searching those moves would be slow, because each independent move multiplies the number of positions.
import { ACE, KING, rankOf, suitOf, type Card } from '../../../core/cards.js';
import { buildsOn, joins } from './moves.js';

/** The face-up cards of each column. */
type Table = readonly (readonly Card[])[];

/**
 * The index of the deepest card of a column that could ever move. The movable cards end at a break in the
 * ranks, or at a change of suit that cannot be undone.
 */
function firstLoose(up: readonly Card[], topRanks: ReadonlySet<number>): number {
  let index = up.length - 1;
  for (; index > 0 && buildsOn(up[index], up[index - 1]); index--) {
    if (!joins(up[index], up[index - 1]) && !topRanks.has(rankOf(up[index - 1]))) break;
  }
  return index;
}

/**
 * Whether, with the stock empty, no card can ever be turned up and no run can be finished. A false result
 * proves nothing.
 *
 * Call a move *idle* if it takes cards off a card of the next higher rank. With no column empty, an idle move
 * covers a card of the same rank as the card that it uncovers, so the ranks on top of the columns stay the
 * same. While they stay the same, a card that lies on another suit can move only if the rank beneath it is on
 * top of some column. Otherwise it *pins* all the cards under it.
 *
 * So the first move that is not idle needs a card that is not pinned, does not lie on the next higher rank,
 * and finds that rank on top of some column. The first finished run needs an ace on top of a column, and a
 * whole suit of cards that are not pinned.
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
