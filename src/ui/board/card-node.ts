import { render } from 'lit';
import type { Card } from '../../core/cards.js';
import type { Point } from '../../table/layout.js';
import { cardFace, sideOf } from '../art/index.js';
import { div, names, setAttributes } from './nodes.js';

export interface Flight {
  /** 0 puts the card there at once. */
  readonly ms: number;
  readonly delay?: number;
  /** Where it sets out from, if not where it is seen now. */
  readonly from?: Point;
}

interface Look {
  readonly isLarge: boolean;
  /** Part names. */
  readonly states: string;
  /** Wholly under another card. */
  readonly isBuried: boolean;
}

const GLIDE = 'cubic-bezier(.25,.7,.3,1)';

const SHAKE_PX = [0, -6, 6, -4, 4, 0];

const isSame = (a: Point, b: Point) => a.x === b.x && a.y === b.y;

function partsOf(card: Card): string {
  const [rank, suit] = card.toLowerCase();
  return `rank-${rank} card-${rank}${suit}`;
}

/**
 * One card. The outer node is placed and is what assistive technology meets. The inner
 * one is the part, so that nothing a page does to it can move the card.
 */
export class CardNode {
  readonly node: HTMLElement;

  readonly #part = div();
  #at: Point = { x: 0, y: 0 };
  #depth = 0;
  /** The corner of the pile that holds the node. */
  #origin = this.#at;
  #flight: { from: Point; animation: Animation } | undefined;
  #shown: Card | undefined;
  #isLarge = false;
  #hasTurned = false;

  constructor() {
    this.node = div({}, this.#part);
  }

  /** Where the card rests, or is held, on the board. */
  get at(): Point {
    return this.#at;
  }

  get depth(): number {
    return this.#depth;
  }

  /** Without a card it is face down, and holds no trace of what it is. */
  show(card: Card | undefined, { isLarge, states, isBuried }: Look): void {
    if (card !== this.#shown || isLarge !== this.#isLarge)
      render(card && cardFace(card, isLarge), this.#part);
    this.#hasTurned = card !== this.#shown;
    this.#shown = card;
    this.#isLarge = isLarge;
    setAttributes(this.#part, {
      class: names('card', sideOf(card), isBuried && 'buried'),
      part: names('card', sideOf(card), card && partsOf(card), states),
    });
  }

  raise(depth: number): void {
    this.#depth = depth;
    this.node.style.zIndex = String(depth);
  }

  /** A card that is still in the air sets out again from where it is seen. */
  moveTo(to: Point, { ms, delay = 0, from }: Flight, origin = this.#origin): void {
    const turns = from ? !!this.#shown : this.#hasTurned;
    this.#hasTurned = false;
    if (!from && !turns && isSame(to, this.#at) && isSame(origin, this.#origin)) return;
    from ??= this.#seenAt;
    this.land();
    this.#at = to;
    this.#origin = origin;
    this.node.style.transform = this.transformTo(to);
    if (!ms) return;
    const transform = [
      `${this.transformTo(from)} scaleX(${turns ? 0 : 1})`,
      `${this.transformTo(to)} scaleX(1)`,
    ];
    const animation = this.node.animate(
      { transform },
      { duration: ms, delay, easing: GLIDE, fill: 'backwards' },
    );
    this.#flight = { from, animation };
  }

  land(): void {
    this.#flight?.animation.cancel();
    this.#flight = undefined;
  }

  /** Says no. */
  shake(ms: number): void {
    const transform = SHAKE_PX.map((x) => `${this.transformTo(this.#at)} translate(${x}px)`);
    this.land();
    this.#flight = { from: this.#at, animation: this.node.animate({ transform }, ms) };
  }

  transformTo({ x, y }: Point): string {
    return `translate(${x - this.#origin.x}px,${y - this.#origin.y}px)`;
  }

  /** From the animation's own progress, which needs no layout. */
  get #seenAt(): Point {
    const at = this.#at;
    const from = this.#flight?.from ?? at;
    const left = 1 - (this.#flight?.animation.effect?.getComputedTiming().progress ?? 1);
    return { x: at.x + (from.x - at.x) * left, y: at.y + (from.y - at.y) * left };
  }
}
