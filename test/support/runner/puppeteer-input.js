import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_VIEWPORT } from './viewport.js';

const MEDIA_FEATURES = {
  colorScheme: 'prefers-color-scheme',
  contrast: 'prefers-contrast',
  forcedColors: 'forced-colors',
  reducedMotion: 'prefers-reduced-motion',
};

/** A finger that lifts sooner than this after a move starts a fling, and Chromium then drops the next tap's click. */
const FINGER_REST_MS = 100;

/** Performs the steps of ../input.js in Chromium or Firefox. Each step's type is a method. */
export class PuppeteerInput {
  #page;
  #devTools;
  #fingers = new Map();
  #movedFingers = new Set();
  #heldKeys = new Set();
  #resized = false;

  constructor(page) {
    this.#page = page;
  }

  async perform(steps) {
    for (const step of steps) await this[step.type](step);
  }

  async reset() {
    for (const finger of this.#fingers.keys()) await this.touchUp({ finger });
    for (const key of this.#heldKeys) await this.keyUp({ key });
    await this.#page.mouse.reset();
    if (this.#devTools) await this.media({ features: {} });
    if (this.#resized) await this.viewport(DEFAULT_VIEWPORT);
    this.#resized = false;
  }

  mouseMove({ x, y }) {
    return this.#page.mouse.move(x, y);
  }

  mouseDown({ button }) {
    return this.#page.mouse.down({ button });
  }

  mouseUp({ button }) {
    return this.#page.mouse.up({ button });
  }

  click({ x, y, button, count }) {
    return this.#page.mouse.click(x, y, { button, count });
  }

  async touchDown({ finger, x, y }) {
    this.#fingers.set(finger, await this.#page.touchscreen.touchStart(x, y));
  }

  touchMove({ finger, x, y }) {
    this.#movedFingers.add(finger);
    return this.#fingers.get(finger).move(x, y);
  }

  async touchUp({ finger }) {
    if (this.#movedFingers.delete(finger)) await sleep(FINGER_REST_MS);
    await this.#fingers.get(finger).end();
    this.#fingers.delete(finger);
  }

  keyDown({ key }) {
    this.#heldKeys.add(key);
    return this.#page.keyboard.down(key);
  }

  keyUp({ key }) {
    this.#heldKeys.delete(key);
    return this.#page.keyboard.up(key);
  }

  hold({ ms }) {
    return sleep(ms);
  }

  viewport({ width, height }) {
    this.#resized = true;
    return this.#page.setViewport({ width, height });
  }

  // Puppeteer's own method refuses forced colours and contrast.
  async media({ features }) {
    this.#devTools ??= await this.#page.createCDPSession();
    await this.#devTools.send('Emulation.setEmulatedMedia', {
      features: Object.entries(features).map(([name, value]) => ({ name: MEDIA_FEATURES[name], value })),
    });
  }

  accessibilityTree(options) {
    return this.#page.accessibility.snapshot({ includeIframes: true, ...options });
  }
}
