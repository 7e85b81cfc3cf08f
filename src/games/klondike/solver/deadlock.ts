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

/** In place of a span or a cursor: the front is the waste of a last pass. */
export const WASTE = 25;
/** Added to a talon, it keeps these keys apart from those of boards. */
const NEGATIVE = -1 << 24;

/**
 * Finds boards that are lost even in an easier game. There, the cards that have been freed may be
 * rearranged at will between one card's leaving and the next, and only the talon's *front* keeps its
 * order: the cards behind it are always in reach, and may go back there.
 *
 * - On a last pass the front is the waste, whose cards can only leave from the top down.
 * - Otherwise it is what is left of the talon's first few cards. No card behind them changes their
 *   places, so draws of three show the same ones as in the real game. At most it uncovers the last
 *   of them, which is therefore always in reach.
 *
 * A real win is thus a win of that game too, and a deadlock there is a proof. Its positions are far
 * fewer, so one deadlock stands for many boards.
 */
export class Deadlocks {
  /** How many positions of the easier game have been judged. */
  judged = 0;
  readonly #layout: Layout;
  readonly #known: KeyTable;
  readonly #roles = newRoles();
  #mostJudged = 0;
  #gaps = 0;

  /** `known` may hold boards as well. */
  constructor(layout: Layout, known: KeyTable) {
    this.#layout = layout;
    this.#known = known;
  }

  /**
   * The front is taken from the talon's first `span` cards, or is the `WASTE`.
   * Gives `UNJUDGED` if `allowance` new positions are too few. Another call goes on from there.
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

  /** Gives the front: the first `size` of the talon's bits. */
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

  /** `DEAD` if that is so whichever card of the front leaves next. */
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

  /** `DEAD` if that is so whichever anchor leaves next. */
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

  /** Marks the card as freed, and says whether it can leave, before the one beneath it is turned. */
  #frees(card: CardId): boolean {
    setRole(this.#roles, card, LEAVING);
    const canLeave = canSettle(this.#roles, this.#gaps);
    setRole(this.#roles, card, FREED);
    return canLeave;
  }
}

/** Cursors that show no more of the front than a fresh pass does count as one. */
function keyOf(holdings: Holdings, size: number, cursor: number): number {
  const matters = size && (cursor === WASTE || (cursor < size && cursor % 3));
  return (holdings << 10) | (size << 5) | (matters ? cursor : 0);
}
