import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_VIEWPORT } from './viewport.js';

const BUTTONS = { left: 0, middle: 1, right: 2 };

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
  Meta: '\uE03D',
};

const move = ({ x, y }) => ({ type: 'pointerMove', x, y, duration: 0 });
const press = ({ button }) => ({ type: 'pointerDown', button: BUTTONS[button] });
const release = ({ button }) => ({ type: 'pointerUp', button: BUTTONS[button] });
const keyAction = ({ type, key }) => [{ type, value: KEY_CODES[key] ?? key }];

const ACTIONS = {
  mouseMove: (step) => [move(step)],
  mouseDown: (step) => [press(step)],
  mouseUp: (step) => [release(step)],
  click: (step) => [move(step), ...Array(step.count).fill([press(step), release(step)]).flat()],
  keyDown: keyAction,
  keyUp: keyAction,
  hold: ({ ms }) => [{ type: 'pause', duration: ms }],
};

const isKey = ({ type }) => type.startsWith('key');

/** Performs the steps of ../input.js over classic WebDriver, which is all that WebKit speaks. */
export class WebDriverInput {
  #send;
  #resized = true;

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
        actions.push(...ACTIONS[step.type](step));
      }
    }
    await this.#act(actions);
  }

  async reset() {
    await this.#send('DELETE', '/actions');
    if (this.#resized) await this.#resize(DEFAULT_VIEWPORT);
    this.#resized = false;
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
