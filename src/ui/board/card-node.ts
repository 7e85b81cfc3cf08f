import type { Card } from '../../core/cards.js';
import type { Point } from '../../table/layout.js';
import { cardFace, sideOf } from '../art/index.js';
import { progressAt, withinDeal, type Flight, type Timing } from './flights.js';
import { div, names, setAttributes } from './nodes.js';

/** How the next card in the pile covers a card. */
export type Cover = 'whole' | 'below' | 'beside';

interface Appearance {
  readonly isLarge: boolean;
  /** The part names for the card's states, such as `selected`. */
  readonly states: string;
  readonly cover: Cover | undefined;
  /** The lowest card draws the shadow for a pile whose cards cover each other completely. */
  readonly isLowest: boolean;
  /** Whether to animate the card when it turns over. */
  readonly showsTurn: boolean;
}

const GLIDE = 'cubic-bezier(.25,.7,.3,1)';

/** This easing is symmetric, so a turning card is edge-on at exactly half of the duration. */
const TURN = 'ease-in-out';

/** An edge-on card is drawn a little taller, because its edge is nearer to the viewer. */
const ON_EDGE = 'scale(0,1.08)';
const FLAT = 'scale(1,1)';

const SHAKE_PX = [0, -6, 6, -4, 4, 0];

const isSame = (a: Point, b: Point) => a.x === b.x && a.y === b.y;

function partsOf(card: Card): string {
  const [rank, suit] = card.toLowerCase();
  return `rank-${rank} card-${rank}${suit}`;
}

/**
 * The DOM of one card. `node` has the position and the accessible role. The CSS part is a child of `node`, so that
 * the host page's styles cannot move the card.
 */
export class CardNode {
  readonly node: HTMLElement;
  /**
   * The parent of `node`, which moves during a drag. It is never animated, because Chromium restyles a node
   * without animations twice as fast.
   */
  readonly carrier: HTMLElement;

  readonly #part = div();
  #at: Point = { x: 0, y: 0 };
  #depth = 0;
  /** How far the card has been dragged from its resting position. */
  #offset: Point | undefined;
  /** The corner of the pile that holds the node. */
  #origin = this.#at;
  #flight: { from: Point; animation: Animation; timing?: Timing } | undefined;
  #shown: Card | undefined;
  #isLarge = false;
  #cover: Cover | undefined;
  /** A turn that the next move will animate. `oldSide` is missing if the card was completely covered. */
  #turn: { oldSide?: HTMLElement } | undefined;
  #oldSide: { node: HTMLElement; animation: Animation } | undefined;

  constructor() {
    this.node = div({}, this.#part);
    this.carrier = div({ class: 'carrier' }, this.node);
  }

  /** Where the card rests on the board. */
  get at(): Point {
    return this.#at;
  }

  /** The node that the host page can style with `::part()`. */
  get part(): HTMLElement {
    return this.#part;
  }

  get depth(): number {
    return this.#depth;
  }

  /** If `card` is undefined, the card is face down and the DOM does not reveal which card it is. */
  show(card: Card | undefined, { isLarge, states, cover, isLowest, showsTurn }: Appearance): void {
    const hasTurned = card !== this.#shown;
    if (hasTurned) this.#turn = showsTurn && this.#cover !== 'whole' ? { oldSide: this.#copy() } : {};
    if (hasTurned || isLarge !== this.#isLarge)
      this.#part.replaceChildren(...(card ? [cardFace(card, isLarge)] : []));
    this.#shown = card;
    this.#isLarge = isLarge;
    this.#cover = cover;
    const covering = cover === 'whole' ? !isLowest && 'buried' : card && cover && `covered-${cover}`;
    setAttributes(this.#part, {
      class: names('card', sideOf(card), covering),
      part: names('card', sideOf(card), card && partsOf(card), states),
    });
  }

  raise(depth: number): void {
    this.#depth = depth;
    this.node.style.zIndex = String(depth);
  }

  carry(offset: Point): void {
    const { style } = this.carrier;
    if (!this.#offset) {
      this.land();
      Object.assign(style, { zIndex: this.#depth, willChange: 'transform' });
    }
    this.#offset = offset;
    style.transform = `translate(${offset.x}px,${offset.y}px)`;
  }

  /** If the card is still moving, the new animation starts from its visible position. */
  moveTo(to: Point, { ms, dealt, from }: Flight, origin = this.#origin): void {
    const turn = this.#turn;
    this.#turn = undefined;
    if (!from && !turn && !this.#offset && isSame(to, this.#at) && isSame(origin, this.#origin)) return;
    const start = from ?? this.#visiblePosition;
    this.land();
    if (this.#offset) this.carrier.removeAttribute('style');
    this.#offset = undefined;
    this.#at = to;
    this.#origin = origin;
    this.node.style.transform = this.transformTo(to);
    if (!ms) return;

    const turnsOver = !!turn && !from;
    // A card that is dealt face up starts edge-on, so it never shows its back.
    const opens = turnsOver ? !turn.oldSide : !!from && !!this.#shown;
    const halfway = { x: (start.x + to.x) / 2, y: (start.y + to.y) / 2 };
    const transform = [
      `${this.transformTo(start)} ${opens ? ON_EDGE : FLAT}`,
      ...(turnsOver ? [`${this.transformTo(halfway)} ${ON_EDGE}`] : []),
      `${this.transformTo(to)} ${FLAT}`,
    ];
    const timing = { duration: ms, delay: dealt?.delay ?? 0, easing: turnsOver ? TURN : GLIDE };
    const animation = dealt
      ? this.node.animate(withinDeal(transform, timing, dealt.allMs), dealt.allMs)
      : this.node.animate({ transform }, timing);
    this.#flight = { from: start, animation, timing };
    if (turn?.oldSide) this.#showOldSide(turn.oldSide, ms / 2);
  }

  land(): void {
    this.#flight?.animation.cancel();
    this.#flight = undefined;
    this.#dropOldSide();
  }

  /** Shows the player that a move was refused. */
  shake(ms: number): void {
    const transform = SHAKE_PX.map((x) => `${this.transformTo(this.#at)} translate(${x}px)`);
    this.land();
    this.#flight = { from: this.#at, animation: this.node.animate({ transform }, ms) };
  }

  transformTo({ x, y }: Point): string {
    return `translate(${x - this.#origin.x}px,${y - this.#origin.y}px)`;
  }

  /** The copy keeps the part names, so that the host page's styles still apply while the card turns. */
  #copy(): HTMLElement {
    return div({ class: 'old-side', 'aria-hidden': 'true' }, this.#part.cloneNode(true));
  }

  /** Shows the old side over the new side until the card is edge-on. */
  #showOldSide(node: HTMLElement, ms: number): void {
    this.node.append(node);
    const animation = node.animate({ opacity: [1, 1] }, ms);
    animation.onfinish = () => this.#oldSide?.node === node && this.#dropOldSide();
    this.#oldSide = { node, animation };
  }

  #dropOldSide(): void {
    this.#oldSide?.animation.cancel();
    this.#oldSide?.node.remove();
    this.#oldSide = undefined;
  }

  /** The position is computed from the animation's time, because reading it from the DOM would force a layout. */
  get #visiblePosition(): Point {
    const at = this.#at;
    if (this.#offset) return { x: at.x + this.#offset.x, y: at.y + this.#offset.y };
    const { from = at, animation, timing } = this.#flight ?? {};
    const left =
      timing && animation?.playState === 'running' ? 1 - progressAt(animation.currentTime, timing) : 0;
    return { x: at.x + (from.x - at.x) * left, y: at.y + (from.y - at.y) * left };
  }
}
