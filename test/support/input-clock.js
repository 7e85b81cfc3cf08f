// The game tells a double click from two clicks by the time stamps and click counts of their events.
// A busy machine stretches the gaps between a driver's clicks, so both come from this clock instead.
// Every press comes 50 ms after the one before it, unless the test calls `skipInputTime`.

const PRESS_INTERVAL_MS = 50;

/** Presses that are this close in time and place are counted as a series, as a browser counts them. */
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 4;

const stamps = new WeakMap();
let now = 0;
let lastPress;
/** A browser remembers a click for some seconds, which would make a test depend on the one before it. */
let hasInput = false;

/** Adds time before the next press. Await the earlier input first. */
export function skipInputTime(ms) {
  now += ms;
}

/** Makes sure that the next press is not the second half of a double click. */
export const skipDoubleClickTime = () => skipInputTime(DOUBLE_CLICK_MS);

function onPress({ x, y, button, pointerType }) {
  now += PRESS_INTERVAL_MS;
  const isRepeat =
    lastPress?.button === button &&
    lastPress.pointerType === pointerType &&
    now - lastPress.time < DOUBLE_CLICK_MS &&
    Math.hypot(x - lastPress.x, y - lastPress.y) < DOUBLE_CLICK_PX;
  lastPress = { x, y, button, pointerType, time: now, count: isRepeat ? lastPress.count + 1 : 1 };
}

function setClickCount(event) {
  // A click that comes from a key has a count of 0, and keeps it.
  if (event.isTrusted && event.detail && lastPress) {
    Object.defineProperty(event, 'detail', { value: lastPress.count });
  }
}

/** Puts the mouse, pen and touch events of a window on the clock. */
export function useInputClock(window) {
  Object.defineProperty(window.MouseEvent.prototype, 'timeStamp', {
    configurable: true,
    get() {
      if (!stamps.has(this)) stamps.set(this, now);
      return stamps.get(this);
    },
  });
  // Not the window's own method, which a test may have wrapped to count the game's listeners.
  const listen = (type, listener) => addEventListener.call(window, type, listener, { capture: true });
  listen('pointerdown', onPress);
  for (const type of ['mousedown', 'mouseup', 'click']) listen(type, setClickCount);
  for (const type of ['pointerdown', 'keydown']) listen(type, ({ isTrusted }) => (hasInput ||= isTrusted));
  // A test of old browsers takes `userActivation` away.
  Object.defineProperty(window.navigator.userActivation ?? {}, 'isActive', {
    configurable: true,
    get: () => hasInput,
  });
}

useInputClock(window);
beforeEach(() => {
  skipInputTime(60_000);
  hasInput = false;
});
