import {
  anchorOf,
  COLUMN_COUNT,
  heldAbove,
  heldIn,
  oneIn,
  TALON,
  type Holdings,
  type Layout,
} from './layout.js';
import { bitCount, FIRST_KING, kindOf, type CardId } from './steps.js';

const KIND_COUNT = 26;
const BLACK_KINGS = kindOf(FIRST_KING);

/**
 * Finds holdings from which the columns cannot be cleared even in an easier game: one where every
 * card of the talon is always in reach and may go back there, and the cards that are not held may be
 * rearranged at will between one anchor's leaving and the next. A real win is a win of that game
 * too, so a deadlock there is a proof. Its positions are the holdings alone, 40,320 at most, and one
 * deadlock stands for all the boards that share it.
 */
export class Deadlocks {
  readonly #layout: Layout;
  readonly #known = new Map<Holdings, boolean>([[0, false]]);

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  /** Undefined until the holdings are judged. */
  isDead(holdings: Holdings): boolean | undefined {
    return this.#known.get(holdings);
  }

  /** Pauses before each of the holdings that it enters. */
  *judge(holdings: Holdings): Generator<void, boolean> {
    yield;
    let isDead = true;
    for (let column = COLUMN_COUNT; isDead && column--;) {
      const anchor = anchorOf(this.#layout, holdings, column);
      const rest = holdings - oneIn(column);
      if (anchor >= 0 && !this.isDead(rest) && canLeave(this.#layout, holdings, anchor)) {
        isDead = this.isDead(rest) ?? (yield* this.judge(rest));
      }
    }
    this.#known.set(holdings, isDead);
    return isDead;
  }
}

/**
 * Whether the cards that are not held can lie in some way with `leaving` among them, just before the
 * card beneath it is turned. In any real position:
 *
 * - a card is not at home while a lower one of its suit is held or loose, which *stops* that suit;
 * - so a card of a stopped suit that is not held, and never was in the talon, is loose;
 * - every loose card lies on a loose card or an anchor of its parent kind, or is a king in a gap.
 *
 * The kinds are settled from the aces up. Each has as few loose cards as it can, as one more only
 * stops a suit and needs a place. Where either twin would do, both are tried.
 */
function canLeave(layout: Layout, holdings: Holdings, leaving: CardId): boolean {
  const looseCounts: number[] = [];
  let gaps = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) if (!heldIn(holdings, column)) gaps++;

  const settle = (kind: number, stoppedSuits: number): boolean => {
    if (kind === KIND_COUNT) return looseCounts[BLACK_KINGS] + looseCounts[BLACK_KINGS + 1] <= gaps;
    const firstSuit = (kind & 1) * 2;
    let placesNeeded = kind < 2 ? 0 : looseCounts[(kind - 2) ^ 1];
    // Sets of this kind's cards, one bit a twin.
    let staying = 0;
    let stopping = 0;
    let stuck = 0;
    for (let twin = 0; twin < 2; twin++) {
      const card = kind * 2 + twin;
      const above = heldAbove(layout, holdings, card);
      if (above >= 0) stopping |= 1 << twin;
      if (above >= 0 && card !== leaving) {
        staying |= 1 << twin;
        if (!above) placesNeeded--;
      } else if (layout.origin[card] !== TALON) stuck |= (stoppedSuits >> firstSuit) & (1 << twin);
    }
    const count = (looseCounts[kind] = Math.max(placesNeeded, bitCount(stuck)));
    for (let loose = 0; loose < 4; loose++) {
      if (bitCount(loose) !== count || loose & staying || stuck & ~loose) continue;
      if (settle(kind + 1, stoppedSuits | ((loose | stopping) << firstSuit))) return true;
    }
    return false;
  };
  return settle(0, 0);
}
