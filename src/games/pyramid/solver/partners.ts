import { TOTAL } from '../engine/moves.js';
import { offsetOf, PLACES, rowOf } from '../engine/position.js';
import { bitCount, highestIndex, lowestBit, maskWhere } from './bits.js';

/** For each place, those that can be free along with it: neither lies under the other, however deep. */
const BESIDE = PLACES.map((_, place) =>
  maskWhere(
    [...PLACES.keys()],
    (other) => Math.abs(offsetOf(other) - offsetOf(place)) > Math.abs(rowOf(other) - rowOf(place)),
  ),
);

/** Whether `count` of the places in `lows` can each have a place of their own in `highs` beside them. */
function canPair(lows: number, highs: number, count: number): boolean {
  if (count <= 0) return true;
  if (bitCount(lows) < count) return false;
  const low = highestIndex(lows);
  const others = lows ^ (1 << low);
  for (let rest = highs & BESIDE[low]; rest; rest &= rest - 1) {
    if (canPair(others, highs ^ lowestBit(rest), count - 1)) return true;
  }
  return canPair(others, highs, count);
}

/**
 * Whether the pyramid's cards of a rank can still all find a partner. Each needs its own, and those
 * that the talon cannot supply must lie in the pyramid and be free at the same moment. If they cannot,
 * the game is lost, whatever the order of the talon.
 *
 * The partners' rank needs no check of its own. Both ranks have lost equally many cards, so the talon
 * falls as far short for one as for the other.
 */
export function hasPartners(table: number, talon: number, rank: number, cards: CardsByRank): boolean {
  const lows = table & cards.table[rank];
  const shortfall = bitCount(lows) - bitCount(talon & cards.talon[TOTAL - rank]);
  return canPair(lows, table & cards.table[TOTAL - rank], shortfall);
}

/** For each rank, the mask of its cards in a table and in a talon. */
export interface CardsByRank {
  readonly table: readonly number[];
  readonly talon: readonly number[];
}
