import type { Board } from './board.js';
import type { KeyTable } from './key-table.js';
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
import { ANCHORED, BURIED, canSettle, FREED, LEAVING, newRoles, ON_CALL, setRole } from './roles.js';
import { bitCount, CARD_COUNT, firstBits, type CardId } from './steps.js';

export const UNJUDGED = 0;
export const OPEN = 1;
export const DEAD = 2;
export type Judgement = typeof UNJUDGED | typeof OPEN | typeof DEAD;

/** Used in place of a span or a cursor, when the front is the waste of the last pass. */
export const WASTE = 25;
/** These bits are set in a talon's key, so that it cannot collide with the key of a board. */
const NEGATIVE = -1 << 24;

/**
 * Finds boards that are lost even in an easier game. In the easier game, the freed cards may be rearranged at
 * will each time a card leaves a column or the talon. Only the *front* of the talon keeps its order. The
 * cards behind the front can always be taken, and can be put back.
 *
 * - On the last pass, the front is the waste. Its cards can only leave from the top down.
 * - Otherwise, the front is what is left of the talon's first few cards. No card behind the front changes
 *   their places, so draws of three show the same front cards as in the real game. Taking a card from behind
 *   the front can at most uncover the last front card, so that card is always in reach.
 *
 * Every real win is therefore also a win in the easier game, and a deadlock there proves a real loss. The
 * easier game has far fewer positions, so one deadlock rules out many boards.
 */
export class Deadlocks {
  /** How many positions of the easier game have been judged. */
  judged = 0;
  readonly #layout: Layout;
  readonly #known: KeyTable;
  readonly #roles = newRoles();
  #mostJudged = 0;
  #gaps = 0;

  /** `known` caches the judgements. It may be shared with the search's visited boards. */
  constructor(layout: Layout, known: KeyTable) {
    this.#layout = layout;
    this.#known = known;
  }

  /**
   * The front comes from the talon's first `span` cards, or is the waste if `span` is `WASTE`. Returns
   * `UNJUDGED` if more than `allowance` new positions are needed. The next call then continues the work.
   */
  judge(board: Board, span: number, allowance: number): Judgement {
    const { holdings, cursor } = board;
    const isStacked = span === WASTE;
    const talon = isStacked ? board.talon : board.talon | ~firstBits(span);
    const size = isStacked ? cursor : bitCount(talon & firstBits(span));
    const top = isStacked ? WASTE : cursor;
    const known = this.#known.get(keyOf(holdings, size, top), talon | NEGATIVE) as Judgement;
    if (known) return known;
    this.#mostJudged = this.judged + allowance;
    return this.#explore(holdings, talon, this.#assignRoles(holdings, talon, size), top);
  }

  /** Sets the role of every card, and returns the front: the lowest `size` set bits of the talon. */
  #assignRoles(holdings: Holdings, talon: number, size: number): number {
    const layout = this.#layout;
    let behind = talon;
    while (size--) behind &= behind - 1;
    for (let card = 0; card < CARD_COUNT; card++) {
      const above = heldAbove(layout, holdings, card);
      const bit = layout.origin[card] === TALON ? 1 << layout.index[card] : 0;
      const role = behind & bit ? ON_CALL : talon & bit || above > 0 ? BURIED : above ? FREED : ANCHORED;
      setRole(this.#roles, card, role);
    }
    this.#gaps = 0;
    for (let column = 0; column < COLUMN_COUNT; column++) if (!heldIn(holdings, column)) this.#gaps++;
    return talon ^ behind;
  }

  #explore(holdings: Holdings, talon: number, front: number, cursor: number): Judgement {
    if (!holdings && !front) return OPEN;
    const key = keyOf(holdings, bitCount(front), cursor);
    let result = this.#known.get(key, talon | NEGATIVE) as Judgement;
    if (result) return result;

    result = this.#afterFront(holdings, talon, front, cursor);
    if (result === DEAD) result = this.#afterAnchor(holdings, talon, front, cursor);
    if (result === UNJUDGED || this.judged === this.#mostJudged) return UNJUDGED;
    this.judged++;
    this.#known.set(key, talon | NEGATIVE, result);
    return result;
  }

  /** Returns `DEAD` if the position is lost whichever card of the front leaves next. */
  #afterFront(holdings: Holdings, talon: number, front: number, cursor: number): Judgement {
    const size = bitCount(front);
    let result: Judgement = DEAD;
    for (let place = size, rest = front; result === DEAD && place; place--) {
      const index = 31 - Math.clz32(rest);
      const bit = 1 << index;
      rest -= bit;
      if (place < size) {
        if (cursor === WASTE) break;
        if (place % 3 && (place < cursor || (place - cursor) % 3)) continue;
      }
      const card = this.#layout.talon[index];
      if (this.#frees(card))
        result = this.#explore(holdings, talon - bit, front - bit, cursor === WASTE ? WASTE : place - 1);
      setRole(this.#roles, card, BURIED);
    }
    return result;
  }

  /** Returns `DEAD` if the position is lost whichever anchor leaves next. */
  #afterAnchor(holdings: Holdings, talon: number, front: number, cursor: number): Judgement {
    const roles = this.#roles;
    let result: Judgement = DEAD;
    for (let column = COLUMN_COUNT; result === DEAD && column--;) {
      const anchor = anchorOf(this.#layout, holdings, column);
      if (anchor < 0) continue;
      if (this.#frees(anchor)) {
        const rest = holdings - oneIn(column);
        const beneath = anchorOf(this.#layout, rest, column);
        if (beneath < 0) this.#gaps++;
        else setRole(roles, beneath, ANCHORED);
        result = this.#explore(rest, talon, front, cursor);
        if (beneath < 0) this.#gaps--;
        else setRole(roles, beneath, BURIED);
      }
      setRole(roles, anchor, ANCHORED);
    }
    return result;
  }

  /** Marks the card as freed. Returns whether it can leave while the card beneath it is still unavailable. */
  #frees(card: CardId): boolean {
    setRole(this.#roles, card, LEAVING);
    const canLeave = canSettle(this.#roles, this.#gaps);
    setRole(this.#roles, card, FREED);
    return canLeave;
  }
}

/** All cursors that show no more of the front than a new pass does share a key. */
function keyOf(holdings: Holdings, size: number, cursor: number): number {
  const matters = size && (cursor === WASTE || (cursor < size && cursor % 3));
  return (holdings << 10) | (size << 5) | (matters ? cursor : 0);
}
