/** The usual double-click time. It is used when there is no click count: on `pointerdown`, and on some devices. */
const DOUBLE_CLICK_MS = 500;
const MAX_DOUBLE_CLICK_MS = 1000;
/** A player who taps slowly has stopped when a pause is this many times as long as the pause before it. */
const STOPPING_PAUSE = 1.5;
const MAX_DRIFT_PX = 24;
/** A player may tap in a few places in turn, such as the stock and the waste. */
const PLACES_KEPT = 4;

interface Press {
  readonly time: number;
  readonly scene: string;
  readonly isOnBoard: boolean;
  readonly button: Element | null;
  readonly label: string | null | undefined;
}

/** In a dialog, a button whose label has changed counts as a different button. Elsewhere the label is ignored. */
const isSameButton = (a: Press, b: Press) =>
  !!a.button && a.button === b.button && (a.label === b.label || !a.button.closest('dialog'));

const isOtherTarget = (a: Press, b: Press) =>
  (a.scene !== b.scene || !!a.button || !!b.button) && !isSameButton(a, b);

/**
 * Blocks a press that was meant for what was there before: the second click of a double click, or the taps that go
 * on after a sheet has appeared under the finger. A press after a pause is never blocked.
 */
export class SecondClickGuard {
  /** Returns a key that changes whenever something else covers the table. */
  readonly #scene: () => string;
  /** The last press that was not blocked. */
  #accepted: Press | undefined;
  /** The last presses since the player paused, the newest first. */
  #taps: PointerEvent[] = [];
  #sinceLastMs = Infinity;
  /** True when the current press is at the same position as the previous press, but on a different target. */
  #hasTargetChanged = false;
  #isBlocked = false;

  constructor(scene: () => string) {
    this.#scene = scene;
  }

  /** True when the current press may still turn out to be the second click of a slow double click. */
  get mayBeSecondClick(): boolean {
    return this.#hasTargetChanged && this.#sinceLastMs < MAX_DOUBLE_CLICK_MS;
  }

  /**
   * Call this before any other handler of `pointerdown`, `mousedown` and `click`. Returns true if it stopped the
   * event.
   */
  blocks(event: MouseEvent): boolean {
    if (event.type === 'pointerdown') this.#notePress(event as PointerEvent);
    // A click from a key or a screen reader has no position, so it cannot hit the wrong target.
    else if (!event.detail || this.#sinceTap(event) > MAX_DOUBLE_CLICK_MS) return false;
    else if (event.detail === 2 && this.#hasTargetChanged) this.#isBlocked = true;
    // A touch sends its click after the finger lifts, so the click may hit a sheet that the same tap opened.
    else if (this.#accepted?.scene !== this.#scene()) this.#isBlocked = true;
    if (!this.#isBlocked) return false;
    event.stopPropagation();
    // Cancelling `pointerdown` would suppress the `mousedown` event.
    if (event.type !== 'pointerdown') event.preventDefault();
    return true;
  }

  #sinceTap({ timeStamp }: Event): number {
    return timeStamp - (this.#taps[0]?.timeStamp ?? -Infinity);
  }

  #notePress(event: PointerEvent): void {
    const target = event.target as Element;
    const button = target.closest('button');
    const isOnBoard = !!target.closest('.board');
    const press = {
      time: event.timeStamp,
      scene: this.#scene(),
      isOnBoard,
      button,
      label: button?.textContent,
    };
    const accepted = this.#accepted ?? press;
    const isNear = ({ x, y }: PointerEvent) => Math.hypot(event.x - x, event.y - y) < MAX_DRIFT_PX;
    const pauseMs = this.#sinceTap(event);
    const wasTappingCards = accepted.isOnBoard && this.#sinceLastMs < MAX_DOUBLE_CLICK_MS;
    const rhythmMs = wasTappingCards ? this.#sinceLastMs : 0;
    const goesOn = pauseMs < Math.max(DOUBLE_CLICK_MS, rhythmMs * STOPPING_PAUSE);

    this.#hasTargetChanged = this.#taps.slice(0, 1).some(isNear) && isOtherTarget(accepted, press);
    // A player who is tapping cards goes on for a moment, also in other places, before noticing that a sheet is there.
    const isSurprised = wasTappingCards && accepted.scene !== press.scene;
    const isUnaware = this.#taps.some(isNear) || press.time - accepted.time < DOUBLE_CLICK_MS;
    this.#isBlocked = goesOn && (this.#hasTargetChanged || (isSurprised && isUnaware));
    this.#sinceLastMs = pauseMs;
    this.#taps = [event, ...(pauseMs < MAX_DOUBLE_CLICK_MS ? this.#taps : [])].slice(0, PLACES_KEPT);
    if (!this.#isBlocked) this.#accepted = press;
  }
}
