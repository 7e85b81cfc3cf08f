import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_VIEWPORT } from './viewport.js';

const KEY_CODES = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  ...Object.fromEntries(
    Array.from({ length: 12 }, (_, index) => [`F${index + 1}`, String.fromCharCode(0xe031 + index)]),
  ),
  Meta: '\uE03D',
};

const move = ({ x, y }) => ({ type: 'pointerMove', x, y, duration: 0 });
const PRESS = { type: 'pointerDown', button: 0 };
const RELEASE = { type: 'pointerUp', button: 0 };
const keyAction = ({ type, key }) => ({ type, value: KEY_CODES[key] ?? key });

/** The driver presses the key that bears a character, and leaves the Shift to its caller. */
const SHIFTED = /^[A-Z~!@#$%^&*()_+{}|:"<>?]$/;

const ACTIONS = {
  mouseMove: (step) => [move(step)],
  mouseDown: () => [PRESS],
  mouseUp: () => [RELEASE],
  click: (step) => [move(step), ...Array(step.count).fill([PRESS, RELEASE]).flat()],
  keyDown: (step) => [keyAction(step)],
  keyUp: (step) => [keyAction(step)],
  hold: ({ ms }) => [{ type: 'pause', duration: ms }],
};

const isKey = ({ type }) => type.startsWith('key');

/** Performs the steps of ../input.js over classic WebDriver, which is all that WebKit speaks. */
export class WebDriverInput {
  #send;
  #resized = true;
  #pressed = false;
  #shiftHeld = false;

  constructor(send) {
    this.#send = send;
  }

  async perform(steps) {
    const actions = [];
    for (const step of steps) {
      if (step.type === 'viewport') {
        await this.#act(actions.splice(0));
        await this.#resize(step);
      } else {
        actions.push(...this.#actionsFor(step));
      }
    }
    await this.#act(actions);
  }

  async reset() {
    // Releasing the actions frees the keys, but the page would still see the button held.
    if (this.#pressed) await this.perform([{ type: 'mouseUp' }]);
    await this.#send('DELETE', '/actions');
    this.#shiftHeld = false;
    if (this.#resized) await this.#resize(DEFAULT_VIEWPORT);
    this.#resized = false;
  }

  #actionsFor(step) {
    const { type, key } = step;
    if (['mouseDown', 'mouseUp', 'click'].includes(type)) this.#pressed = type === 'mouseDown';
    if (key === 'Shift') this.#shiftHeld = type === 'keyDown';
    const actions = ACTIONS[type](step);
    if (this.#shiftHeld || !SHIFTED.test(key ?? '')) return actions;
    const shift = keyAction({ type, key: 'Shift' });
    return type === 'keyDown' ? [shift, ...actions] : [...actions, shift];
  }

  /** The devices act in step, so each one pauses while the other has its turn. */
  async #act(actions) {
    const turns = (isOwn) => actions.map((action) => (isOwn(action) ? action : { type: 'pause' }));
    const devices = [];
    if (actions.some(isKey)) devices.push({ type: 'key', id: 'keyboard', actions: turns(isKey) });
    if (!actions.every(isKey)) {
      devices.push({ type: 'pointer', id: 'mouse', actions: turns((action) => !isKey(action)) });
    }
    if (devices.length > 0) await this.#send('POST', '/actions', { actions: devices });
  }

  /** WebDriver sizes the window, toolbar included, and the page follows a moment later. */
  async #resize({ width, height }) {
    this.#resized = true;
    for (let attempt = 0; attempt < 50; attempt++) {
      const outer = await this.#send('GET', '/window/rect');
      const inner = await this.#send('POST', '/execute/sync', {
        script: 'return { width: innerWidth, height: innerHeight }',
        args: [],
      });
      if (inner.width === width && inner.height === height) return;
      await this.#send('POST', '/window/rect', {
        width: width + outer.width - inner.width,
        height: height + outer.height - inner.height,
      });
      await sleep(50);
    }
    throw new Error(`WebKit would not take a viewport of ${width} × ${height}.`);
  }
}
