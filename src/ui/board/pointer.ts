import type { Spot } from '../../core/piles.js';
import { spotAt } from '../../table/hit.js';
import type { Input } from '../../table/input.js';
import type { Layout, Point, Room } from '../../table/layout.js';
import type { Table } from '../../table/table.js';

/** What the pointers act on. */
export interface Surface {
  readonly node: HTMLElement;
  readonly input: Input;
  readonly table: Table;
  readonly layout: Layout;
  readonly room: Room;
  spotOf(target: EventTarget | null): Spot | undefined;
  /** Lets the input act, if the player may, and shows the result. */
  act(action: () => void): void;
  carry(point: Point): void;
  letGo(): void;
}

/** A click this soon after a pointer's own events belongs to them. */
const CLICK_FOLLOWS_MS = 1000;

/** Feeds mouse, pen and touch to the input. What is hit comes from the layout, never from the DOM. */
export function listenToPointers(surface: Surface): void {
  const { node, input } = surface;
  let latest: PointerEvent | undefined;
  let lastHeardAt = -Infinity;
  let frame = 0;

  const isPressed = () => input.state.kind === 'pressed' || input.state.kind === 'dragging';
  const isOurs = (event: PointerEvent) => isPressed() && event.pointerId === latest?.pointerId;
  const release = ({ timeStamp }: PointerEvent) =>
    surface.act(() => input.release(surface.layout, timeStamp));

  /** Measured afresh, since an ancestor may be scaled or scrolled at any moment. */
  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = node.getBoundingClientRect();
    const { room } = surface;
    return { x: ((clientX - left) * room.width) / width, y: ((clientY - top) * room.height) / height };
  }

  function follow(): void {
    cancelAnimationFrame(frame);
    if (!isPressed()) return;
    surface.carry(pointOf(latest!));
    if (input.state.kind === 'dragging') frame = requestAnimationFrame(follow);
  }

  function lose(event: PointerEvent): void {
    if (isOurs(event)) surface.letGo();
  }

  node.addEventListener('pointerdown', (event) => {
    lastHeardAt = event.timeStamp;
    if (event.button) return;
    const { state } = input;
    // Two thumbs may drum on the stock. Anywhere else, a second finger calls the first one off.
    if (state.kind === 'pressed' && surface.table.isStock(state.spot)) release(event);
    else if (isPressed()) {
      surface.letGo();
      if (!event.isPrimary) return;
    }

    const point = pointOf(event);
    const spot = spotAt(surface.table, surface.layout, point);
    if (spot) input.moveFocus(spot);
    surface.act(() => (spot ? input.press(spot, point) : input.putBack()));
    if (!isPressed()) return;
    latest = event;
    // An event made by a script has no pointer to capture.
    if (event.isTrusted) node.setPointerCapture(event.pointerId);
  });

  node.addEventListener('pointermove', (event) => {
    if (!isOurs(event)) return;
    latest = event;
    follow();
  });

  node.addEventListener('pointerup', (event) => {
    lastHeardAt = event.timeStamp;
    if (!isOurs(event)) return;
    input.carry(pointOf(event));
    release(event);
  });

  // WebKit would select the page's text during a drag. The frame takes the focus, as it shows no ring.
  node.addEventListener('mousedown', (event) => {
    event.preventDefault();
    node.closest<HTMLElement>('.frame')!.focus({ preventScroll: true });
  });

  node.addEventListener('pointercancel', lose);
  // A finger is first captured by the card under it, which loses it to the board.
  node.addEventListener('lostpointercapture', (event) => event.target === node && lose(event));
  node.addEventListener('contextmenu', (event) => isPressed() && event.preventDefault());

  // Screen readers, voice control and switches click without a pointer.
  node.addEventListener('click', ({ detail, timeStamp, target }) => {
    const spot = surface.spotOf(target);
    if (spot && !(detail && timeStamp - lastHeardAt < CLICK_FOLLOWS_MS))
      surface.act(() => input.activate(spot));
  });
}
