/** The usual double-click time. It is used when there is no click count: on `pointerdown`, and on some devices. */
const DOUBLE_CLICK_MS = 500;
const MAX_DOUBLE_CLICK_MS = 1000;
const MAX_DRIFT_PX = 24;

interface Press {
  readonly event: PointerEvent;
  readonly scene: string;
  readonly button: Element | null;
  readonly label: string | null | undefined;
}

/** In a dialog, a button whose label has changed counts as a different button. Elsewhere the label is ignored. */
const isSameButton = (a: Press, b: Press) =>
  !!a.button && a.button === b.button && (a.label === b.label || !a.button.closest('dialog'));

/** Blocks the second click of a double click when the first click has changed what is under the pointer. */
export class SecondClickGuard {
  /** Returns a key that changes whenever something else covers the table. */
  readonly #scene: () => string;
  #first: Press | undefined;
  /** True when the current press is at the same position as the previous press, but on a different target. */
  #hasTargetChanged = false;
  #sinceFirstMs = Infinity;
  #pressedAt = -Infinity;
  #isBlocked = false;

  constructor(scene: () => string) {
    this.#scene = scene;
  }

  /** True when the current press may still turn out to be the second click of a slow double click. */
  get mayBeSecondClick(): boolean {
    return this.#hasTargetChanged && this.#sinceFirstMs < MAX_DOUBLE_CLICK_MS;
  }

  /**
   * Call this before any other handler of `pointerdown`, `mousedown` and `click`. Returns true if it stopped the
   * event.
   */
  blocks(event: MouseEvent): boolean {
    if (event.type === 'pointerdown') this.#notePress(event as PointerEvent);
    // A click from a key or a screen reader has no position, so it cannot hit the wrong target.
    else if (!event.detail || event.timeStamp - this.#pressedAt > MAX_DOUBLE_CLICK_MS) return false;
    else if (event.detail === 2 && this.#hasTargetChanged) this.#isBlocked = true;
    // A touch sends its click after the finger lifts, so the click may hit a sheet that the same tap opened.
    else if (this.#first && this.#first.scene !== this.#scene()) this.#isBlocked = true;
    if (!this.#isBlocked) return false;
    event.stopPropagation();
    // Cancelling `pointerdown` would suppress the `mousedown` event.
    if (event.type !== 'pointerdown') event.preventDefault();
    return true;
  }

  #notePress(event: PointerEvent): void {
    const first = this.#first;
    const button = (event.target as Element).closest('button');
    const press = { event, button, label: button?.textContent, scene: this.#scene() };
    const isNear = !!first && Math.hypot(event.x - first.event.x, event.y - first.event.y) < MAX_DRIFT_PX;
    const hasChanged = !!first && (press.scene !== first.scene || !!first.button || !!button);
    this.#hasTargetChanged = isNear && hasChanged && !isSameButton(first, press);
    this.#pressedAt = event.timeStamp;
    this.#sinceFirstMs = first ? event.timeStamp - first.event.timeStamp : Infinity;
    this.#isBlocked = this.#hasTargetChanged && this.#sinceFirstMs < DOUBLE_CLICK_MS;
    this.#first = this.#isBlocked ? undefined : press;
  }
}
