/** All by which a page could follow a gesture, and take it for a swipe of its own. */
const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const;
const ECHOES = ['mousedown', 'mousemove', 'mouseup', 'touchstart', 'touchmove', 'touchend'];

/** Keeps a claimed gesture from the page. Any other is the page's, even while it passes over the cards. */
export class GestureFence {
  /** The `pointerdown` of each claimed pointer that is still down. */
  readonly #claims = new Map<number, PointerEvent>();
  /** Mouse and touch events name no pointer, and go the way of the pointer event before them. */
  #isClosed = false;

  /** Hears each event after the listeners that the node already has. */
  constructor(node: HTMLElement) {
    for (const type of POINTER_EVENTS) node.addEventListener(type, this.#onPointer);
    for (const type of ECHOES) node.addEventListener(type, this.#hold, { passive: true });
  }

  claim(down: PointerEvent): void {
    this.#claims.set(down.pointerId, down);
  }

  readonly #onPointer = (event: PointerEvent): void => {
    const { type, pointerId, buttons } = event;
    const claim = this.#claims.get(pointerId);
    // A pointer that was lifted off the board comes back as a hover or a new press.
    const isStale = type === 'pointerdown' ? claim !== event : type === 'pointermove' && !buttons;
    this.#isClosed = !!claim && !isStale;
    if (isStale || type === 'pointerup' || type === 'pointercancel') this.#claims.delete(pointerId);
    this.#hold(event);
  };

  readonly #hold = (event: Event): void => {
    if (this.#isClosed) event.stopPropagation();
  };
}
