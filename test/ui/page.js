// A page with a game on it, and what that page can hear and find.
import { expect, fixtureSync } from '@open-wc/testing';
import '../../src/entries/klondike/index.js';
import { mouse, pointOn } from '../support/input.js';
import { EASY, EASY_WIN, WHOLE_STOCK } from './deals.js';

// prettier-ignore
const EVENTS = [
  'start', 'beforemove', 'move', 'undo', 'redo', 'win', 'lose', 'hint', 'change', 'tick', 'settings', 'error',
  'beforestart', 'dialog', 'save',
];
const PATIENCE_MS = 5000;

const logs = new WeakMap();
const cleanups = [];

/** What went to `console.warn` during this test. */
export const warnings = [];

document.body.style.margin = '0';

beforeEach(() => {
  warnings.length = 0;
  localStorage.clear();
  sessionStorage.clear();
  replace(console, 'warn', (text) => warnings.push(text));
});

afterEach(() => {
  for (const cleanup of cleanups.splice(0).reverse()) cleanup();
});

export const afterTest = (cleanup) => cleanups.push(cleanup);

/** Gives an object another value for a property, until the test ends. */
export function replace(object, name, value) {
  const before = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true, writable: true });
  afterTest(() => (before ? Object.defineProperty(object, name, before) : delete object[name]));
}

export const addCss = (css) => fixtureSync(`<style>${css}</style>`);

/** A game that is not yet on the page. Its cards move at once, unless `style` says otherwise. */
export function create(attributes = {}, content = '') {
  const el = document.createElement('klondike-game');
  logs.set(el, []);
  for (const name of EVENTS) {
    el.addEventListener(`klondike-${name}`, ({ detail }) => logs.get(el).push({ name, detail }));
  }
  const style = `--klondike-move-duration: 0s; ${attributes.style ?? ''}`;
  for (const [name, value] of Object.entries({ ...attributes, style })) el.setAttribute(name, value);
  el.innerHTML = content;
  return el;
}

export async function mount(attributes, { content, parent = fixtureSync('<div></div>') } = {}) {
  const el = parent.appendChild(create(attributes, content));
  await el.updateComplete;
  return el;
}

/** Moves made by the page. */
export async function play(el, moves) {
  for (const move of typeof moves === 'string' ? moves.split(' ') : moves) el.playMove(move);
  await el.updateComplete;
  return el;
}

export const mountAfter = async (moves, attributes, options) => play(await mount(attributes, options), moves);

export const mountWon = (attributes, options) => mountAfter(EASY_WIN, { deal: EASY, ...attributes }, options);

/** A deal that could have been won, and now has no moves left. */
export const mountLost = (attributes, options) =>
  mountAfter(WHOLE_STOCK, { deal: EASY, passes: 1, ...attributes }, options);

/** As near to a reload as one page can come: the element goes, and a new one has its attributes. */
export async function reload(el, changes) {
  el.remove();
  await nextTask();
  const attributes = Object.fromEntries([...el.attributes].map(({ name, value }) => [name, value]));
  return mount({ ...attributes, ...changes });
}

/** Sets attributes in one task; null removes one. */
export async function change(el, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) el.removeAttribute(name);
    else el.setAttribute(name, value);
  }
  await el.updateComplete;
}

/** The `detail` of each `klondike-<name>` so far. */
export const heard = (el, name) => logs.get(el).flatMap((event) => (event.name === name ? event.detail : []));

/** The names of the events so far, without those that come along with the others. */
export const story = (el) =>
  logs
    .get(el)
    .flatMap(({ name }) => (['change', 'tick', 'beforestart', 'dialog', 'save'].includes(name) ? [] : name));

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Tries an assertion until it holds. */
export async function eventually(assertion) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }
}

export const movesOf = (el) => el.game.moves.join(' ');

export async function expectMoves(el, moves) {
  await eventually(() => expect(movesOf(el)).to.equal(moves));
  await el.updateComplete;
}

const selectorOf = (names) => names.replace(/\s*(\S+)/g, '[part~="$1"]');

export const isShown = (node) => !!node?.checkVisibility({ visibilityProperty: true });

/** The nodes that `::part(names)` matches. */
export const parts = (el, names) => [...el.shadowRoot.querySelectorAll(selectorOf(names))];
export const part = (el, names) => parts(el, names)[0];
export const card = (el, name) => part(el, `card-${name.toLowerCase()}`);
export const pile = (el, name) => part(el, `pile-${name.toLowerCase()}`);
export const dialog = (el) => part(el, 'dialog');

/** A point on the strip of a card that shows even when it is covered. */
export const grip = (el, name) => pointOn(card(el, name), 0.5, 0.1);

/** The card or pile that a part stands for, in the notation; `##` for a face-down card. */
export function nameOf(node) {
  const [, kind, name] = /\b(card|pile)-(\w+)/.exec(node.getAttribute('part')) ?? [];
  if (!kind) return '##';
  return kind === 'card' ? name.toUpperCase() : name[0] + name.slice(1).toUpperCase();
}

/** The cards and piles that have these part names now. */
export const marked = (el, names) => parts(el, names).map(nameOf);

export const textOf = (node) => node?.textContent.replace(/\s+/g, ' ').trim();

/** What the live region holds. */
export const spoken = (el) => textOf(el.shadowRoot.querySelector('[aria-live]'));

/** The label of what has the focus inside the game. */
export function focused(el) {
  const node = el.shadowRoot.activeElement;
  return node?.getAttribute('aria-label') ?? textOf(node);
}

/** The named figures in a part, such as `{ Score: '15', Moves: '1' }`. */
export const figuresIn = (node) =>
  Object.fromEntries(
    [...(node?.querySelectorAll('dt') ?? [])].map((term) => [textOf(term), textOf(term.nextElementSibling)]),
  );

export const readouts = (el) => figuresIn(part(el, 'status'));

export const buttonsIn = (node) => [...node.querySelectorAll('button')].filter(isShown);

export const labelOf = (node) => node.getAttribute('aria-label') ?? textOf(node);

/** Clicks the button with this label: the one in the dialog, if there are two. */
export async function press(el, label) {
  const find = (node) => node && buttonsIn(node).find((button) => labelOf(button) === label);
  const target = await eventually(() => {
    const button = find(dialog(el)) ?? find(el.shadowRoot);
    expect(button, `the button "${label}"`).to.exist;
    return button;
  });
  await finishAnimations(el);
  target.scrollIntoView({ block: 'nearest' });
  await mouse.click(target);
  await el.updateComplete;
}

/** The name, date or number of the deal in the header. */
export const dealName = (el) => textOf(part(el, 'deal').querySelector('.name'));

/** Opens the sheet for choosing a game, and puts the focus in its field. */
export async function openChooser(el) {
  await press(el, textOf(part(el, 'deal')));
  await finishAnimations(el);
  dialog(el).querySelector('.field input').focus();
  return dialog(el);
}

export const labelsIn = (node) => buttonsIn(node).map(labelOf);

export async function finishAnimations(el) {
  await el.updateComplete;
  for (const animation of el.shadowRoot.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}

export async function open(el, name) {
  el.showDialog(name);
  await finishAnimations(el);
  return dialog(el);
}

export async function openTab(el, name, tab) {
  await open(el, name);
  await press(el, tab);
  return dialog(el).querySelector('[role=tabpanel]:not([hidden])');
}

/** The player changes settings in their dialog. A driver cannot reach into a native drop-down list. */
export async function choose(el, choices) {
  await open(el, 'settings');
  for (const [name, value] of Object.entries(choices)) {
    const control = dialog(el).querySelector(`[name="${name}"]`);
    if (control.type === 'radio') {
      dialog(el).querySelector(`[name="${name}"][value="${value}"]`).click();
    } else if (control.type === 'checkbox') {
      if (control.checked !== value) control.click();
    } else {
      control.value = value;
      control.dispatchEvent(new Event('change', { bubbles: true }));
    }
    await el.updateComplete;
  }
  part(el, 'button-close').click();
  await el.updateComplete;
}

/** Moves the page's stopwatch on, without the wait. */
export function skipTime(ms) {
  const now = performance.now.bind(performance);
  replace(performance, 'now', () => now() + ms);
}

/** Makes it this local date and time, such as `2031-03-09T23:59`. */
export function setDate(moment) {
  const shift = new Date(moment) - Date.now();
  const Before = Date;
  class Shifted extends Before {
    constructor(...given) {
      super(...(given.length ? given : [Shifted.now()]));
    }

    static now() {
      return Before.now() + shift;
    }
  }
  replace(globalThis, 'Date', Shifted);
}

export function isRunning(el) {
  const before = el.elapsedMs;
  skipTime(100);
  return el.elapsedMs > before;
}

export const expectRunning = (el, expected) =>
  eventually(() => expect(isRunning(el), 'the clock runs').to.equal(expected));
