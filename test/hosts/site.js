// A host page with a watcher on it, and the checks that every such page must pass.
import { expect } from '@open-wc/testing';
import { openPage, openUrl, SCRIPT } from '../support/host-page.js';
import { engine, mouse, nextFrame, pointOn } from '../support/input.js';
import { animationsOf, endsOf, faultsOnScreen, part, topOf } from './screen.js';

const PATIENCE_MS = 15_000;

export const script = (src = SCRIPT, attributes = '') => `<script src="${src}" ${attributes}></script>`;
export const tag = (attributes = 'seed="1"', content = '') =>
  `<klondike-game ${attributes}>${content}</klondike-game>`;

export const WATCHER = `<meta charset="utf-8">${script('/test/hosts/fixtures/watch.js')}`;

/** Cards that do not glide spare most tests a wait, and so does plain paint where there is no GPU. */
export const STILL = `<style>
  body { margin: 0; --klondike-move-duration: 0s }
  html { --klondike-table-background: green; --klondike-card-back-background: navy; --klondike-card-shadow: none }
</style>`;
export const MOVING = '<style>body { --klondike-move-duration: 100ms }</style>';

/** Legal at the start of seed 1: the four of diamonds onto a black five. */
export const FIRST_MOVE = 't2t7';

const lines = await (await fetch('/test/data/winning-lines.json')).json();
const shortest = lines.reduce((best, line) => (line.moves.length < best.moves.length ? line : best));

/** The shortest known win. */
export const WIN = { seed: shortest.seed, rules: { draw: shortest.draw }, moves: shortest.moves.split(' ') };
export const NEARLY_WON = { format: 'klondike', version: 1, ...WIN, moves: WIN.moves.slice(0, -1) };

const sites = [];

// No test passes with an error, an unhandled rejection or a policy violation that it did not take.
afterEach(function () {
  const problems = sites.splice(0).flatMap((site) => site.takeProblems());
  for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
  sessionStorage.clear();
  if (problems.length) this.test.error(new Error(`The page had problems:\n${problems.join('\n')}`));
});

/** Resolves with the first truthy answer. */
export async function until(ask) {
  for (const start = performance.now(); performance.now() - start < PATIENCE_MS;) {
    const answer = ask();
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`This never came true: ${ask}`);
}

class Site {
  #earlierProblems = [];

  constructor(frame) {
    this.frame = frame;
    this.#attach();
    sites.push(this);
  }

  get element() {
    return this.find('klondike-game');
  }

  find(selector) {
    return this.document.querySelector(selector);
  }

  /** The details of the `<game>-<name>` events so far. */
  heard(name, game = 'klondike') {
    return this.watched.events.flatMap((event) =>
      event.name === name && event.game === game ? event.detail : [],
    );
  }

  takeProblems() {
    return [...this.#earlierProblems.splice(0), ...this.watched.problems.splice(0)];
  }

  addScript(src = SCRIPT) {
    return new Promise((onload, onerror) => {
      this.document.head.append(
        Object.assign(this.document.createElement('script'), { src, onload, onerror }),
      );
    });
  }

  async reload() {
    await new Promise((resolve) => {
      this.frame.addEventListener('load', resolve, { once: true });
      this.window.location.reload();
    });
    this.#earlierProblems.push(...this.watched.problems);
    this.#attach();
    if (this.element?.updateComplete) await atRest(this.element);
  }

  #attach() {
    this.window = this.frame.contentWindow;
    this.document = this.window.document;
    this.watched = this.window.watched;
  }
}

/** A page that holds the watcher and `html`, and nothing else. */
export const openBare = async (html, options) => new Site(await openPage(WATCHER + html, options));

export const visit = async (url) => new Site(await openUrl(url));

/** A page that loads the script before `html`, once its first game is at rest. */
export async function openSite(html = tag(), options) {
  const site = await openBare(`${STILL}${options?.script ?? script()}<body>${html}`, options);
  if (site.element) await atRest(site.element);
  return site;
}

export async function atRest(element) {
  await element.updateComplete;
  await until(() => !animationsOf(element).length);
  // WebKit calls an animation finished at once, but reports the boxes of the last frame until it draws the next.
  if (engine === 'webkit') await nextFrame();
}

/** Waits for the cards to lie as the game says. A table that was just shown is measured a frame later. */
export async function expectTrueTable(element) {
  await atRest(element);
  await until(() => !faultsOnScreen(element).length).catch(() => expect(faultsOnScreen(element)).to.eql([]));
}

/** Near the top of a card, which is in view even when others lie on it. */
export const gripOn = (node) => pointOn(node, 0.5, 0.06);

/** Makes a move as a visitor would, with the mouse or a finger. */
export async function play(element, move, device = mouse) {
  const { moveCount } = element.game;
  if (move === 'd' || move === 'r') await (device.tap ?? device.click)(topOf(element, 's'));
  else await device.drag(...endsOf(element, move).map(gripOn), { steps: 2 });
  await until(() => element.game.moveCount > moveCount);
  expect(element.game.moves[moveCount]).to.equal(move);
  await element.updateComplete;
}

/** The table is right, answers the mouse, and is right again. */
export async function expectPlayable(element, move = 'd') {
  await expectTrueTable(element);
  await play(element, move);
  await expectTrueTable(element);
}

export async function win(element) {
  element.load(NEARLY_WON);
  element.playMove(WIN.moves.at(-1));
  await element.updateComplete;
}

/** The link that the Share button hands to the system's share sheet. */
export async function sharedUrl(window, element) {
  let shared;
  window.navigator.share = async ({ url }) => void (shared = url);
  await element.updateComplete;
  if (!part(element, 'button-share').offsetWidth) await mouse.click(part(element, 'button-more'));
  await until(() => part(element, 'button-share').offsetWidth);
  await mouse.click(part(element, 'button-share'));
  return until(() => shared);
}

/** Copies a value out of a frame, whose arrays and objects are not this page's. */
export const plain = (value) => JSON.parse(JSON.stringify(value));
