import type { Spot } from '../../core/piles.js';
import { Fingers, type Touchable } from '../../table/fingers.js';
import { spotAt } from '../../table/hit.js';
import { focusInPlace } from '../page.js';
import type { Measurer } from './measurer.js';
import { GestureGuard } from './gesture-guard.js';

/** The part of the board controller that pointer input uses. */
export interface Surface extends Touchable {
  readonly node: HTMLElement;
  readonly isLocked: boolean;
  spotOf(target: EventTarget | null): Spot | undefined;
  /** Sends the card at the spot to its foundation. With no spot, it sends every card that is safe to play. */
  sendToFoundation(spot: Spot | null): void;
}

const RIGHT_BUTTON = 2;

/** A click that comes within this time of a pointer event was caused by that pointer. */
const CLICK_FOLLOWS_MS = 1000;

const REST_MS = 120;
const FRAME_MS = 16;

/** Passes mouse, pen and touch events to `Fingers`. Hit testing uses the layout, never the DOM. */
export class Pointers {
  readonly #surface: Surface;
  readonly #measurer: Measurer;
  readonly #guard: GestureGuard;
  readonly #fingers: Fingers;
  /** The latest event of the pointer that `Input` follows. */
  #latest: PointerEvent | undefined;
  /** The browser's click count. It comes from `mousedown`, because pointer events do not have it. */
  #clickCount: number | undefined;
  /** True when the board was unlocked at the last press. */
  #wasUnlocked = false;
  #lastPointerTime = -Infinity;
  #restTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(surface: Surface, measurer: Measurer) {
    const { node } = surface;
    this.#surface = surface;
    this.#measurer = measurer;
    this.#fingers = new Fingers(surface);
    node.addEventListener('pointerdown', this.#onDown);
    node.addEventListener('pointermove', this.#onMove);
    node.addEventListener('pointerup', this.#onUp);
    node.addEventListener('pointercancel', this.#onCancel);
    // A touch is first captured by the card under it. Ignore the event that comes when the board takes over the
    // capture.
    node.addEventListener('lostpointercapture', (event) => event.target === node && this.#onCancel(event));
    node.addEventListener('mousedown', this.#onMouseDown);
    node.addEventListener('contextmenu', this.#onContextMenu);
    node.addEventListener('click', this.#onClick);
    this.#guard = new GestureGuard(node);
  }

  stop(): void {
    clearTimeout(this.#restTimer);
    this.#restTimer = undefined;
  }

  get #isPressed(): boolean {
    return !!this.#surface.input.state.stroke;
  }

  readonly #onDown = (event: PointerEvent): void => {
    const surface = this.#surface;
    const { pointerId, pointerType, timeStamp } = event;
    const point = this.#measurer.pointOf(event);
    this.#lastPointerTime = timeStamp;
    this.#wasUnlocked = !surface.isLocked;
    if (this.#wasUnlocked && (this.#isPressed || spotAt(surface.table, surface.layout, point)))
      this.#guard.claim(event);
    if (event.button) return;
    // A primary pointer is the only one of its type that is down, so the end of the earlier press was missed.
    if (this.#isPressed && event.isPrimary && pointerType === this.#latest?.pointerType)
      surface.cancelInput();

    this.#clickCount = undefined;
    this.#fingers.down(pointerId, point, timeStamp);
    if (this.#fingers.isLeading(pointerId)) this.#latest = event;
    // An event made by a script has no pointer to capture.
    if (event.isTrusted && this.#fingers.isFollowing(pointerId)) surface.node.setPointerCapture(pointerId);
  };

  readonly #onMove = (event: PointerEvent): void => {
    const { pointerId } = event;
    if (!this.#fingers.isFollowing(pointerId)) return;
    this.#fingers.move(pointerId, this.#measurer.pointOf(event));
    if (!this.#fingers.isLeading(pointerId)) return;
    this.#latest = event;
    this.#restTimer ??= setTimeout(this.#followRestingPointer, REST_MS, event);
  };

  /**
   * Keeps the dragged card under a resting pointer, because an ancestor may scroll or move. If the pointer has
   * moved since `seen`, `pointermove` has already done this.
   */
  readonly #followRestingPointer = (seen: PointerEvent): void => {
    const latest = this.#latest!;
    const isResting = latest === seen;
    this.#restTimer = undefined;
    if (this.#surface.input.state.kind !== 'dragging') return;
    if (isResting) this.#surface.carry(this.#measurer.pointOf(latest));
    this.#restTimer = setTimeout(this.#followRestingPointer, isResting ? FRAME_MS : REST_MS, latest);
  };

  readonly #onUp = (event: PointerEvent): void => {
    const { pointerId, timeStamp: time } = event;
    this.#lastPointerTime = time;
    this.#fingers.up(pointerId, this.#measurer.pointOf(event), { time, count: this.#clickCount });
  };

  readonly #onCancel = ({ pointerId }: PointerEvent): void => this.#fingers.cancel(pointerId);

  /**
   * Prevents WebKit from selecting the host page's text during a drag. The frame takes the focus because it has no
   * focus ring.
   */
  readonly #onMouseDown = (event: MouseEvent): void => {
    const { node, table, layout } = this.#surface;
    this.#clickCount = event.detail;
    event.preventDefault();
    focusInPlace(node.closest<HTMLElement>('.frame'));
    // Ignore the second click of a double click, which would play the card that the first click uncovered.
    if (event.button === RIGHT_BUTTON && event.detail !== 2 && !this.#isPressed)
      this.#surface.sendToFoundation(spotAt(table, layout, this.#measurer.pointOf(event)));
  };

  readonly #onContextMenu = (event: MouseEvent): void => {
    // A long press and the menu key also send this event, but without the right button.
    const isUsed = event.button === RIGHT_BUTTON && this.#wasUnlocked;
    if (isUsed || this.#isPressed) event.preventDefault();
  };

  /** Screen readers, voice control and switches click without a pointer. */
  readonly #onClick = ({ detail, timeStamp, target }: MouseEvent): void => {
    const surface = this.#surface;
    const spot = surface.spotOf(target);
    const isFromPointer = detail && timeStamp - this.#lastPointerTime < CLICK_FOLLOWS_MS;
    if (spot && !isFromPointer) surface.act(() => surface.input.activate(spot));
  };
}
