import { kindOf, type CardId } from './steps.js';

const KIND_COUNT = 26;

// The facts about a card, as bit positions in the byte of its kind. Each fact has two bits, one for each
// twin.
const STAYS_OUT = 0;
const IS_HELD = 2;
const CARRIES = 4;
const STOPS_SUIT = 6;
const ALL = 0b01010101;

/** A card of the talon that may be taken, and put back, at any time. */
export const ON_CALL = 0;
/** Loose, or at home. */
export const FREED = 1 << STAYS_OUT;
/** Hidden in a column, or waiting for its turn in the talon. */
export const BURIED = (1 << IS_HELD) | (1 << STOPS_SUIT);
export const ANCHORED = BURIED | (1 << CARRIES);
/** Freed by the step that is being judged, so no higher card of its suit is at home yet. */
export const LEAVING = FREED | (1 << STOPS_SUIT);

/** The role of each card, at `kindOf(card)`. */
export type Roles = Uint8Array;

export const newRoles = (): Roles => new Uint8Array(KIND_COUNT);

export function setRole(roles: Roles, card: CardId, role: number): void {
  const twin = card & 1;
  roles[kindOf(card)] = (roles[kindOf(card)] & ~(ALL << twin)) | (role << twin);
}

/** The size of a set of twins, one bit each. */
const sizeOf = (twins: number): number => (twins + 1) >> 1;
const twinsThat = (fact: number, ofKind: number): number => (ofKind >> fact) & 3;

/**
 * Whether there is a place for every freed card. In any real position:
 *
 * - a card is not at home while a lower card of its suit is held or loose (that lower card *stops* the suit);
 * - so a freed card of a stopped suit is loose;
 * - every loose card lies on a loose card or an anchor of its parent kind, or is a king in an empty column.
 *
 * The kinds are settled from the aces up. Each kind gets as few loose cards as possible, because an extra
 * loose card only stops a suit and needs a place. If either twin would do, and would stop its suit, both are
 * tried.
 *
 * `waiting` holds the loose cards of the last two kinds, which still need places, in two bits for each kind.
 * A kind uses the same two bits as its parent kind.
 */
export function canSettle(roles: Roles, gaps: number, kind = 0, stoppedSuits = 0, waiting = 0): boolean {
  for (; kind < KIND_COUNT; kind++) {
    const ofKind = roles[kind];
    const suits = (kind & 1) * 2;
    const children = ((kind ^ (kind >> 1)) & 1) * 2;
    const stopped = (stoppedSuits >> suits) & 3;
    const placesNeeded = sizeOf((waiting >> children) & 3) - sizeOf(twinsThat(CARRIES, ofKind));
    stoppedSuits |= twinsThat(STOPS_SUIT, ofKind) << suits;
    waiting &= ~(3 << children);

    let loose = twinsThat(STAYS_OUT, ofKind) & stopped;
    if (placesNeeded > sizeOf(loose)) {
      loose = twinsThat(IS_HELD, ~ofKind);
      if (placesNeeded > sizeOf(loose)) return false;
      if (placesNeeded < sizeOf(loose)) {
        if (
          !stopped &&
          canSettle(roles, gaps, kind + 1, stoppedSuits | (1 << suits), waiting | (1 << children))
        )
          return true;
        loose = stopped & 1 || 2;
      }
    }
    stoppedSuits |= loose << suits;
    waiting |= loose << children;
  }
  return sizeOf(waiting & 3) + sizeOf(waiting >> 2) <= gaps;
}
