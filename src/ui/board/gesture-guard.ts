/** A host page could follow a gesture through any of these events, and mistake a drag for a swipe. */
const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const;
const MOUSE_AND_TOUCH_EVENTS = ['mousedown', 'mousemove', 'mouseup', 'touchstart', 'touchmove', 'touchend'];

/** Stops the events of a claimed gesture from reaching the host page. Other gestures reach it, even over the cards. */
export class GestureGuard {
  /** The `pointerdown` of each claimed pointer that is still down. */
  readonly #claims = new Map<number, PointerEvent>();
  /** Mouse and touch events have no pointer id, so they are blocked if the pointer event before them was blocked. */
  #isBlocking = false;

  /** The listeners that are added here run after those that the node already has. */
  constructor(node: HTMLElement) {
    for (const type of POINTER_EVENTS) node.addEventListener(type, this.#onPointer);
    for (const type of MOUSE_AND_TOUCH_EVENTS)
      node.addEventListener(type, this.#stopIfBlocking, { passive: true });
  }

  claim(down: PointerEvent): void {
    this.#claims.set(down.pointerId, down);
  }

  readonly #onPointer = (event: PointerEvent): void => {
    const { type, pointerId, buttons } = event;
    const claim = this.#claims.get(pointerId);
    // If a pointer was released outside the board, its next event here is a hover or a new press.
    const isStale = type === 'pointerdown' ? claim !== event : type === 'pointermove' && !buttons;
    this.#isBlocking = !!claim && !isStale;
    if (isStale || type === 'pointerup' || type === 'pointercancel') this.#claims.delete(pointerId);
    this.#stopIfBlocking(event);
  };

  readonly #stopIfBlocking = (event: Event): void => {
    if (this.#isBlocking) event.stopPropagation();
  };
}
