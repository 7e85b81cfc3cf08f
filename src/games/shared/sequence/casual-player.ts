// A simulated player who never peeks or undoes. Its wins decide the difficulty of a deal. A seed and a
// difficulty must give the same deal in every release, so nothing here can change. tripeaks-seeds.json and
// golf-seeds.json in test/data check that.
import type { Random } from '../../../core/random.js';
import type { Layout } from './layout.js';

/** In each game, the player overlooks a random percentage of the playable cards, from 0 up to this. */
const MAX_OVERSIGHT = 10;
/** One player in this many does not look for a card to play next. */
const ONE_HASTY_IN = 4;
/**
 * A card's appeal is the height of its heap, plus a random number below `NOISE`, plus a bonus if another card
 * can follow it.
 */
const NOISE = 4;
const APPEAL_OF_FOLLOWER = 5;
const NONE = -1;

interface Habits {
  readonly oversight: number;
  readonly looksAhead: boolean;
}

/** Looks only at the free cards and at the next card of the same heap, so it never sees a face-down card. */
function hasFollower(layout: Layout, table: number, played: number): boolean {
  const rank = layout.freeRank(table, played);
  for (let heap = 0; heap < layout.heaps.length; heap++) {
    const shown = layout.freeRank(heap === played ? layout.without(table, heap) : table, heap);
    if (layout.fits(shown, rank)) return true;
  }
  return false;
}

function chooseHeap(
  layout: Layout,
  table: number,
  wasteRank: number,
  habits: Habits,
  random: Random,
): number {
  let chosen = NONE;
  let mostAppeal = 0;
  for (let heap = 0; heap < layout.heaps.length; heap++) {
    if (!layout.fits(layout.freeRank(table, heap), wasteRank) || random(100) < habits.oversight) continue;
    const isFollowed = habits.looksAhead && hasFollower(layout, table, heap);
    const appeal = layout.heightOf(table, heap) + random(NOISE) + (isFollowed ? APPEAL_OF_FOLLOWER : 0);
    if (appeal > mostAppeal) [chosen, mostAppeal] = [heap, appeal];
  }
  return chosen;
}

/** Plays one game with random habits, and returns whether it was won. */
export function winsCasually(layout: Layout, random: Random): boolean {
  const habits = { oversight: random(MAX_OVERSIGHT + 1), looksAhead: random(ONE_HASTY_IN) > 0 };
  const { stockRanks } = layout;
  let { table, wasteRank } = layout;
  for (let drawn = 0; table;) {
    const heap = chooseHeap(layout, table, wasteRank, habits, random);
    if (heap !== NONE) {
      wasteRank = layout.freeRank(table, heap);
      table = layout.without(table, heap);
    } else if (drawn < stockRanks.length) wasteRank = stockRanks[drawn++];
    else return false;
  }
  return true;
}
