/** The usual double-click time, for the first events of a press and for devices that count no clicks. */
const DOUBLE_CLICK_MS = 500;
const SLOWEST_DOUBLE_CLICK_MS = 1000;
const DRIFT_PX = 24;

interface Press {
  readonly event: PointerEvent;
  readonly scene: string;
  readonly button: Element | null;
  readonly label: string | null | undefined;
}

/** The toolbar's buttons stay what they are. In a dialog, one that changes its words has become another. */
const isSameButton = (a: Press, b: Press) =>
  !!a.button && a.button === b.button && (a.label === b.label || !a.button.closest('dialog'));

/** Keeps the second half of a double click from landing on whatever the first half has brought or taken away. */
export class SecondClickGuard {
  /** Differs whenever something else covers the table. */
  readonly #scene: () => string;
  #first: Press | undefined;
  /** The press in progress is where the last one was, and on something else. */
  #isMisplaced = false;
  #sinceFirstMs = Infinity;
  #pressedAt = -Infinity;
  #isBlocked = false;

  constructor(scene: () => string) {
    this.#scene = scene;
  }

  /** The press in progress may yet turn out to be the second half of a slow double click. */
  get isInDoubt(): boolean {
    return this.#isMisplaced && this.#sinceFirstMs < SLOWEST_DOUBLE_CLICK_MS;
  }

  /** Takes `pointerdown`, `mousedown` and `click` before anything else does. True when it has stopped the event. */
  blocks(event: MouseEvent): boolean {
    if (event.type === 'pointerdown') this.#notePress(event as PointerEvent);
    // A key or a screen reader has no place to slip from.
    else if (!event.detail || event.timeStamp - this.#pressedAt > SLOWEST_DOUBLE_CLICK_MS) return false;
    else if (event.detail === 2 && this.#isMisplaced) this.#isBlocked = true;
    // A finger's click comes after it has lifted, and may find a sheet that its own tap has brought.
    else if (this.#first && this.#first.scene !== this.#scene()) this.#isBlocked = true;
    if (!this.#isBlocked) return false;
    event.stopPropagation();
    // Not the pointer's own event, which would keep `mousedown` from coming.
    if (event.type !== 'pointerdown') event.preventDefault();
    return true;
  }

  #notePress(event: PointerEvent): void {
    const first = this.#first;
    const button = (event.target as Element).closest('button');
    const press = { event, button, label: button?.textContent, scene: this.#scene() };
    const isNear = !!first && Math.hypot(event.x - first.event.x, event.y - first.event.y) < DRIFT_PX;
    const hasChanged = !!first && (press.scene !== first.scene || !!first.button || !!button);
    this.#isMisplaced = isNear && hasChanged && !isSameButton(first, press);
    this.#pressedAt = event.timeStamp;
    this.#sinceFirstMs = first ? event.timeStamp - first.event.timeStamp : Infinity;
    this.#isBlocked = this.#isMisplaced && this.#sinceFirstMs < DOUBLE_CLICK_MS;
    this.#first = this.#isBlocked ? undefined : press;
  }
}
