import type { Spot } from '../../core/piles.js';
import { isInside, pileNear, spotAt } from '../../table/hit.js';
import type { Input } from '../../table/input.js';
import type { Layout, Point } from '../../table/layout.js';
import type { Table } from '../../table/table.js';
import { focusInPlace } from '../page.js';
import type { Gauge } from './gauge.js';
import { GestureFence } from './gesture-fence.js';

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

const REST_MS = 120;
const FRAME_MS = 16;

/** Feeds mouse, pen and touch to the input. What is hit comes from the layout, never from the DOM. */
export class Pointers {
  readonly #surface: Surface;
  readonly #gauge: Gauge;
  readonly #fence: GestureFence;
  /** The latest event of the pointer that is pressed. */
  #latest: PointerEvent | undefined;
  /** Only `mousedown` has the browser's count of clicks. */
  #clickCount: number | undefined;
  /** The last press came while the player could play. */
  #wasUnlocked = false;
  #lastHeardAt = -Infinity;
  #restTimer: ReturnType<typeof setTimeout> | undefined;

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
    this.#fence = new GestureFence(node);
  }

  stop(): void {
    clearTimeout(this.#restTimer);
    this.#restTimer = undefined;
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
    this.#wasUnlocked = !surface.isLocked;
    if (this.#wasUnlocked && (hit() || this.#isPressed)) this.#fence.claim(event);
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
    this.#surface.carry(this.#gauge.pointOf(event));
    this.#restTimer ??= setTimeout(this.#follow, REST_MS, event);
  };

  /** An ancestor may move under a pointer that rests. One that has moved since `seen` needs no help. */
  readonly #follow = (seen: PointerEvent): void => {
    const latest = this.#latest!;
    const isResting = latest === seen;
    this.#restTimer = undefined;
    if (this.#surface.input.state.kind !== 'dragging') return;
    if (isResting) this.#surface.carry(this.#gauge.pointOf(latest));
    this.#restTimer = setTimeout(this.#follow, isResting ? FRAME_MS : REST_MS, latest);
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
    const { node, table, layout } = this.#surface;
    this.#clickCount = event.detail;
    event.preventDefault();
    focusInPlace(node.closest<HTMLElement>('.frame'));
    // Not the second half of a double click, which would send up what the first has uncovered.
    if (event.button === RIGHT_BUTTON && event.detail !== 2 && !this.#isPressed)
      this.#surface.sendUp(spotAt(table, layout, this.#gauge.pointOf(event)));
  };

  readonly #onContextMenu = (event: MouseEvent): void => {
    // A finger's long press and the menu key name no right button.
    const isUsed = event.button === RIGHT_BUTTON && this.#wasUnlocked;
    if (isUsed || this.#isPressed) event.preventDefault();
  };

  /** Screen readers, voice control and switches click without a pointer. */
  readonly #onClick = ({ detail, timeStamp, target }: MouseEvent): void => {
    const surface = this.#surface;
    const spot = surface.spotOf(target);
    const isPointers = detail && timeStamp - this.#lastHeardAt < CLICK_FOLLOWS_MS;
    if (spot && !isPointers) surface.act(() => surface.input.activate(spot));
  };
}
