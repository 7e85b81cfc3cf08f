// A player who neither peeks nor undoes, whose wins grade a deal. A seed keeps its graded deal in every
// release, so nothing here can be retuned: tripeaks-seeds.json and golf-seeds.json in test/data pin it.
import type { Random } from '../random.js';
import type { Layout } from './layout.js';

/** Each game's player overlooks from 0 up to so many in a hundred of the cards that fit. */
const MOST_OVERSIGHT = 10;
/** All but one in so many players look for a card to play next. */
const ONE_HASTY_IN = 4;
/** A card's appeal is its heap's height, a whim below this, and more if another can follow it. */
const WHIM = 4;
const APPEAL_OF_FOLLOWER = 5;
const NONE = -1;

interface Habits {
  readonly oversight: number;
  readonly looksAhead: boolean;
}

/** Looks only at the free cards and at the next of the heap's own, so never at one that lies face down. */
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
    const appeal = layout.heightOf(table, heap) + random(WHIM) + (isFollowed ? APPEAL_OF_FOLLOWER : 0);
    if (appeal > mostAppeal) [chosen, mostAppeal] = [heap, appeal];
  }
  return chosen;
}

/** Plays one game, with habits of its own, and says whether it was won. */
export function winsCasually(layout: Layout, random: Random): boolean {
  const habits = { oversight: random(MOST_OVERSIGHT + 1), looksAhead: random(ONE_HASTY_IN) > 0 };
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
