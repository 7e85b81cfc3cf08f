import type { Spot } from '../../core/piles.js';
import { isInside, pileNear, spotAt } from '../../table/hit.js';
import type { Input } from '../../table/input.js';
import type { Layout, Point } from '../../table/layout.js';
import type { Table } from '../../table/table.js';
import { focusInPlace, windowOf } from '../page.js';
import type { Gauge } from './gauge.js';

/** What the pointers act on. */
export interface Surface {
  readonly node: HTMLElement;
  readonly input: Input;
  readonly table: Table;
  readonly layout: Layout;
  readonly isLocked: boolean;
  spotOf(target: EventTarget | null): Spot | undefined;
  /** Lets the input act, if the player may, and shows the result. */
  act(action: () => void): void;
  carry(point: Point): void;
  letGo(): void;
  /** Sends the card at a spot to its foundation or, with no spot, every safe card. */
  sendUp(spot: Spot | null): void;
}

const RIGHT_BUTTON = 2;

/** A click this soon after a pointer's own events belongs to them. */
const CLICK_FOLLOWS_MS = 1000;

/** All by which a page could follow a gesture, and take it for a swipe of its own. */
// prettier-ignore
const GESTURE_EVENTS = [
  'pointerdown', 'pointermove', 'pointerup', 'mousedown', 'mousemove', 'mouseup', 'touchstart', 'touchmove', 'touchend',
];

/** Feeds mouse, pen and touch to the input. What is hit comes from the layout, never from the DOM. */
export class Pointers {
  readonly #surface: Surface;
  readonly #gauge: Gauge;
  /** The latest event of the pointer that is pressed. */
  #latest: PointerEvent | undefined;
  /** Only `mousedown` has the browser's count of clicks. */
  #clickCount: number | undefined;
  #lastDown: { readonly wasUnlocked: boolean; readonly isOnCards: boolean } | undefined;
  #lastHeardAt = -Infinity;
  #frame = 0;

  constructor(surface: Surface, gauge: Gauge) {
    const { node } = surface;
    this.#surface = surface;
    this.#gauge = gauge;
    node.addEventListener('pointerdown', this.#onDown);
    node.addEventListener('pointermove', this.#onMove);
    node.addEventListener('pointerup', this.#onUp);
    node.addEventListener('pointercancel', this.#lose);
    // A finger is first captured by the card under it, which loses it to the board.
    node.addEventListener('lostpointercapture', (event) => event.target === node && this.#lose(event));
    node.addEventListener('mousedown', this.#onMouseDown);
    node.addEventListener('contextmenu', this.#onContextMenu);
    node.addEventListener('click', this.#onClick);
    for (const type of GESTURE_EVENTS) node.addEventListener(type, this.#keepFromPage, { passive: true });
  }

  get #isPressed(): boolean {
    const { kind } = this.#surface.input.state;
    return kind === 'pressed' || kind === 'dragging';
  }

  #isOurs({ pointerId }: PointerEvent): boolean {
    return this.#isPressed && pointerId === this.#latest?.pointerId;
  }

  readonly #onDown = (event: PointerEvent): void => {
    const surface = this.#surface;
    const { input, node } = surface;
    const point = this.#gauge.pointOf(event);
    const hit = () => spotAt(surface.table, surface.layout, point);
    this.#lastHeardAt = event.timeStamp;
    this.#lastDown = { wasUnlocked: !surface.isLocked, isOnCards: !!hit() || this.#isPressed };
    if (event.button === RIGHT_BUTTON) surface.sendUp(hit());
    if (event.button || !this.#endEarlierPress(event, !!hit())) return;

    const spot = hit() ?? (input.state.held ? pileNear(surface.table, surface.layout, point) : null);
    if (spot) input.moveFocus(spot);
    surface.act(() => (spot ? input.press(spot, point) : input.putBack()));
    if (!this.#isPressed) return;
    this.#latest = event;
    this.#clickCount = undefined;
    // An event made by a script has no pointer to capture.
    if (event.isTrusted) node.setPointerCapture(event.pointerId);
  };

  /** Two thumbs that tap in turn both count, and a second finger calls a drag off. False to ignore this one. */
  #endEarlierPress({ isPrimary, timeStamp }: PointerEvent, isOnCards: boolean): boolean {
    const surface = this.#surface;
    const { input } = surface;
    const { state } = input;
    if (!this.#isPressed) return true;
    // A pointer of the same kind is down only if this one is not the first.
    if (isPrimary || (state.kind === 'dragging' && state.hasStrayed)) {
      surface.letGo();
      return isPrimary;
    }
    if (isOnCards) surface.act(() => input.release(surface.layout, { time: timeStamp }));
    return isOnCards;
  }

  readonly #onMove = (event: PointerEvent): void => {
    if (!this.#isOurs(event)) return;
    this.#latest = event;
    this.#follow();
  };

  /** Each frame, since an ancestor may move under a pointer that rests. */
  readonly #follow = (): void => {
    const surface = this.#surface;
    const { cancelAnimationFrame, requestAnimationFrame } = windowOf(surface.node);
    cancelAnimationFrame(this.#frame);
    if (!this.#isPressed) return;
    surface.carry(this.#gauge.pointOf(this.#latest!));
    if (surface.input.state.kind === 'dragging') this.#frame = requestAnimationFrame(this.#follow);
  };

  readonly #onUp = (event: PointerEvent): void => {
    const surface = this.#surface;
    const { input } = surface;
    this.#lastHeardAt = event.timeStamp;
    if (!this.#isOurs(event)) return;
    const point = this.#gauge.pointOf(event);
    if (!isInside(point, this.#gauge.bounds())) return surface.letGo();
    input.carry(point);
    surface.act(() => input.release(surface.layout, { time: event.timeStamp, count: this.#clickCount }));
  };

  readonly #lose = (event: PointerEvent): void => {
    if (this.#isOurs(event)) this.#surface.letGo();
  };

  /** WebKit would select the page's text during a drag. The frame takes the focus, as it shows no ring. */
  readonly #onMouseDown = (event: MouseEvent): void => {
    this.#clickCount = event.detail;
    event.preventDefault();
    focusInPlace(this.#surface.node.closest<HTMLElement>('.frame'));
  };

  readonly #onContextMenu = (event: MouseEvent): void => {
    // A finger's long press and the menu key name no right button.
    const isUsed = event.button === RIGHT_BUTTON && this.#lastDown?.wasUnlocked;
    if (isUsed || this.#isPressed) event.preventDefault();
  };

  /** Screen readers, voice control and switches click without a pointer. */
  readonly #onClick = ({ detail, timeStamp, target }: MouseEvent): void => {
    const surface = this.#surface;
    const spot = surface.spotOf(target);
    const isPointers = detail && timeStamp - this.#lastHeardAt < CLICK_FOLLOWS_MS;
    if (spot && !isPointers) surface.act(() => surface.input.activate(spot));
  };

  /** A gesture that began on the cards goes no further. One on the bare table is the page's. */
  readonly #keepFromPage = (event: Event): void => {
    const isHover = /^(pointer|mouse)move$/.test(event.type) && !(event as MouseEvent).buttons;
    const { wasUnlocked, isOnCards } = this.#lastDown ?? {};
    if (wasUnlocked && isOnCards && !isHover) event.stopPropagation();
  };
}
