// Real input, made by the browser's driver. Calls made without an `await` between them travel as
// one gesture, so awaiting the last one is enough:
//
//   mouse.down(card);
//   mouse.move(column, { steps: 10 });
//   await mouse.up();
//
// A target is an element (its centre at the time of the call) or a point `{ x, y }` of the viewport.
// Whatever a test leaves pressed, resized or emulated is put back after it.
import { executeServerCommand } from '@web/test-runner-commands';

export { skipDoubleClickTime, skipInputTime } from './input-clock.js';

const { userAgent } = navigator;
export const engine = /Firefox/.test(userAgent)
  ? 'firefox'
  : /Chrome/.test(userAgent)
    ? 'chromium'
    : 'webkit';

/** What this engine's driver can do: `if (!can.touch) this.skip()`. */
export const can = {
  touch: engine !== 'webkit',
  // WebKit's driver releases the left button whichever was pressed, so any other stays down for good.
  otherButtons: engine !== 'webkit',
  narrowViewport: engine !== 'webkit',
  leaveViewport: engine === 'chromium',
  repeatKeys: engine === 'chromium',
  emulateMedia: engine === 'chromium',
  accessibilityTree: engine === 'chromium',
};

const DRAG_STEPS = 4;

/** Where the mouse and each finger last were. */
const places = new Map();
let gesture = null;
let lastRequest = Promise.resolve();
let used = false;

afterEach(async () => {
  if (!used) return;
  await request('reset-input', {});
  places.clear();
  used = false;
});

function request(command, payload) {
  used = true;
  const answer = lastRequest.then(() => executeServerCommand(command, payload));
  lastRequest = answer.catch(() => {});
  return answer;
}

function perform(...steps) {
  if (steps.some(({ button = 'left' }) => button !== 'left')) need('otherButtons');
  if (!gesture) {
    const pending = [];
    const done = Promise.resolve().then(() => {
      gesture = null;
      return request('perform-input', pending);
    });
    gesture = { pending, done };
  }
  gesture.pending.push(...steps);
  return gesture.done;
}

function need(ability) {
  if (!can[ability]) throw new Error(`The ${engine} driver lacks ${ability}: check can.${ability} first.`);
}

/** The point at a fraction of an element's width and height, also for one inside a same-origin frame. */
export function pointOn(element, across = 0.5, down = 0.5) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const point = { x: left + width * across, y: top + height * down };
  const frame = element.ownerDocument.defaultView.frameElement;
  if (!frame) return point;
  const corner = pointOn(frame, 0, 0);
  return { x: corner.x + frame.clientLeft + point.x, y: corner.y + frame.clientTop + point.y };
}

function toPoint(target) {
  if (!target) throw new Error(`Cannot point at ${target}.`);
  const { x, y } = target.nodeType ? pointOn(target) : target;
  const isInside = x >= 0 && y >= 0 && x < innerWidth && y < innerHeight;
  if (isInside || (can.leaveViewport && !target.nodeType)) return { x: Math.floor(x), y: Math.floor(y) };
  throw new Error(`The point ${x}, ${y} is outside the ${innerWidth} × ${innerHeight} viewport.`);
}

/** The points on a straight line from where `pointer` is to the target. */
function travel(pointer, target, steps = 1) {
  const to = toPoint(target);
  const from = places.get(pointer) ?? to;
  places.set(pointer, to);
  return Array.from({ length: steps }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / steps),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / steps),
  }));
}

function drag(device, from, to, { steps = DRAG_STEPS, ...options } = {}) {
  device.down(from, options);
  device.move(to, { steps, ...options });
  return device.up(options);
}

/** `button` is `left`, or with `can.otherButtons` also `middle` or `right`. */
export const mouse = {
  move: (target, { steps } = {}) =>
    perform(...travel('mouse', target, steps).map((point) => ({ type: 'mouseMove', ...point }))),
  down(target, { button = 'left' } = {}) {
    if (target !== undefined) mouse.move(target);
    return perform({ type: 'mouseDown', button });
  },
  up: ({ button = 'left' } = {}) => perform({ type: 'mouseUp', button }),
  click: (target, { button = 'left', count = 1 } = {}) =>
    perform({ type: 'click', ...travel('mouse', target)[0], button, count }),
  doubleClick: (target) => mouse.click(target, { count: 2 }),
  rightClick: (target) => mouse.click(target, { button: 'right' }),
  drag: (from, to, options) => drag(mouse, from, to, options),
};

/** `finger` is 0 unless given; 1 is a second finger. */
export const touch = {
  down(target, { finger = 0 } = {}) {
    need('touch');
    return perform({ type: 'touchDown', finger, ...travel(finger, target)[0] });
  },
  move: (target, { finger = 0, steps } = {}) =>
    perform(...travel(finger, target, steps).map((point) => ({ type: 'touchMove', finger, ...point }))),
  up: ({ finger = 0 } = {}) => perform({ type: 'touchUp', finger }),
  tap(target, options) {
    touch.down(target, options);
    return touch.up(options);
  },
  drag: (from, to, options) => drag(touch, from, to, options),
};

/** Keys are named as in `KeyboardEvent.key`; `Space` is accepted too. */
export const keys = {
  down: (key) => perform({ type: 'keyDown', key: key === 'Space' ? ' ' : key }),
  up: (key) => perform({ type: 'keyUp', key: key === 'Space' ? ' ' : key }),
  /** Presses each in turn: `keys.press('Tab', 'Space', 'Control+Shift+Z')`. */
  press(...chords) {
    for (const chord of chords) {
      const held = chord.split(/\+(?!$)/);
      held.forEach(keys.down);
      held.reverse().forEach(keys.up);
    }
    return perform();
  },
  type: (text) => keys.press(...text),
};

/** Waits in real time in the middle of a gesture, for what the browser itself times, such as a long press. */
export const hold = (ms) => perform({ type: 'hold', ms });

export const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

/** Every test starts at 800 × 600. Widths under 450 need `can.narrowViewport`. */
export async function setViewport(width, height) {
  if (width < 450) need('narrowViewport');
  await perform({ type: 'viewport', width, height });
  await nextFrame();
}

/** Takes `{ reducedMotion: 'reduce', colorScheme: 'dark', forcedColors: 'active', contrast: 'more' }`. */
export async function emulateMedia(features) {
  need('emulateMedia');
  await perform({ type: 'media', features });
  await nextFrame();
}

/** The page as a screen reader gets it: nested `{ role, name, children, … }`. */
export function accessibilityTree({ interestingOnly = true } = {}) {
  need('accessibilityTree');
  return request('accessibility-tree', { interestingOnly });
}
