import { TOTAL } from '../engine/moves.js';
import { offsetOf, PLACES, rowOf } from '../engine/position.js';
import { bitCount, highestIndex, lowestBit, maskWhere } from './bits.js';

/**
 * For each place, the places that can be free at the same time: neither covers the other, directly or
 * indirectly.
 */
const BESIDE = PLACES.map((_, place) =>
  maskWhere(
    [...PLACES.keys()],
    (other) => Math.abs(offsetOf(other) - offsetOf(place)) > Math.abs(rowOf(other) - rowOf(place)),
  ),
);

/**
 * Whether `count` of the places in `lows` can each be paired with a different place in `highs` that is beside
 * it.
 */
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
 * Whether all the pyramid's cards of a rank can still find a partner. Each card needs its own partner. A
 * partner that the talon cannot supply must lie in the pyramid, and be free at the same moment as the card.
 * If that is impossible, the game is lost, whatever the order of the talon.
 *
 * The partners' rank needs no separate check. Both ranks have lost the same number of cards, so the talon is
 * short by the same number for both.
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
