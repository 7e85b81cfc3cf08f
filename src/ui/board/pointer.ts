import { spotAt } from '../../table/hit.js';
import type { Point } from '../../games/klondike/layout.js';
import type { Table } from './controller.js';

/** A click this soon after a pointer's own events belongs to them. */
const CLICK_FOLLOWS_MS = 1000;

/** Feeds mouse, pen and touch to the hand. What is hit comes from the layout, never from the DOM. */
export function listenToPointers(table: Table): void {
  const { hand, board } = table;
  const { node } = board;
  let latest: PointerEvent | undefined;
  let lastHeardAt = -Infinity;
  let frame = 0;

  const isPressed = () => hand.grip.kind === 'pressed' || hand.grip.kind === 'dragging';
  const isOurs = (event: PointerEvent) => isPressed() && event.pointerId === latest?.pointerId;

  /** Measured afresh, since an ancestor may be scaled or scrolled at any moment. */
  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = node.getBoundingClientRect();
    const { room } = table;
    return { x: ((clientX - left) * room.width) / width, y: ((clientY - top) * room.height) / height };
  }

  function follow(): void {
    cancelAnimationFrame(frame);
    if (!isPressed()) return;
    table.carry(pointOf(latest!));
    if (hand.grip.kind === 'dragging') frame = requestAnimationFrame(follow);
  }

  function lose(event: PointerEvent): void {
    if (isOurs(event)) table.letGo();
  }

  node.addEventListener('pointerdown', (event) => {
    lastHeardAt = event.timeStamp;
    if (event.button) return;
    const { grip } = hand;
    // Two thumbs may drum on the stock. Anywhere else, a second finger calls the first one off.
    if (grip.kind === 'pressed' && grip.spot.pile === 's')
      table.act(() => hand.release(table.layout, event.timeStamp));
    else if (isPressed()) {
      table.letGo();
      if (!event.isPrimary) return;
    }

    const point = pointOf(event);
    const spot = spotAt(table.layout, table.position, point);
    table.focus = spot ?? table.focus;
    table.act(() => (spot ? hand.press(spot, point) : hand.putBack()));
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
    hand.carry(pointOf(event));
    table.act(() => hand.release(table.layout, event.timeStamp));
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
    const spot = board.spotOf(target);
    if (spot && !(detail && timeStamp - lastHeardAt < CLICK_FOLLOWS_MS)) table.act(() => hand.activate(spot));
  });
}
