// Play without an element: a page's attributes, its listeners, its storage and its time.
import { afterEach, beforeEach, mock } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { klondike } from '../../src/games/klondike/definition.js';
import { changeSettings, chooseRules } from '../../src/session/settings.js';
import { createModel } from '../../src/session/model.js';
import { catchUp, clearStorage, importData } from '../../src/session/sync.js';
import { unfinishedGames } from '../../src/session/unfinished-games.js';

const MOVE_MS = 100;
const STEP_MS = 5;

const pages = [];

/** Stops time, at noon on 10 March 2025, for each test of the file. */
export function useMockTime() {
  beforeEach(() => {
    mock.timers.enable({ apis: ['setTimeout', 'Date'], now: new Date(2025, 2, 10, 12).getTime() });
    performance.now = () => Date.now();
  });
  afterEach(() => {
    // A deal that arrived after the test would start a real clock, which never lets the process end.
    for (const page of pages.splice(0)) page.switcher.cancel();
    mock.timers.reset();
    delete performance.now;
  });
}

/** In small steps, so that a timer set by a timer fires when it is due. */
export function wait(ms) {
  for (let left = ms; left > 0; left -= STEP_MS) mock.timers.tick(Math.min(left, STEP_MS));
}

/** Sets the date, such as `2025-03-10T23:58`, and leaves the timers alone. */
export const setTime = (moment) => mock.timers.setTime(new Date(moment).getTime());

export const skipHours = (hours) => mock.timers.tick(hours * 3_600_000);

/** Lets the solver work until something has come true. */
export async function until(isTrue) {
  for (let turns = 0; !isTrue(); turns++) {
    if (turns > 20_000) throw new Error(`This never came true: ${isTrue}`);
    await setImmediate();
  }
}

export class FakeStorage {
  isFull = false;
  writes = 0;

  constructor(items = {}) {
    this.items = { ...items };
  }

  names() {
    return Object.keys(this.items);
  }

  removeItem(key) {
    delete this.items[key];
  }

  getItem(key) {
    return this.items[key] ?? null;
  }

  setItem(key, text) {
    if (this.isFull) throw new Error('the quota is used up');
    this.writes++;
    this.items[key] = text;
  }
}

let pageLoads = 0;

export class Page {
  events = [];
  /** Stands for the listeners of `klondike-beforemove`. */
  allows = () => true;
  /** And of `klondike-beforestart`: false refuses, and a list holds what to wait for. */
  asksToStart = () => [];
  /** Stands for any listener: it is called when a change has ended. */
  onSettled;
  /** How often the data was said to have changed. */
  saves = 0;

  #opened;

  /** `query` holds the parameters of the URL. */
  constructor(attributes = {}, browser = {}) {
    const {
      storage = new FakeStorage(),
      tabStorage = new FakeStorage(),
      query = {},
      variant = klondike,
    } = browser;
    const load = browser.load ?? { id: ++pageLoads, isReturn: !!browser.isReturn };
    this.storage = storage;
    this.#opened = { attributes, load, browser: { storage, tabStorage, query, variant } };
    const model = createModel(variant, {
      storage,
      tabStorage,
      pageLoad: () => load,
      post: ({ name, detail }) => this.events.push({ name, detail }),
      settled: () => this.onSettled?.(),
      allows: (detail) => this.allows(detail),
      asksToStart: (detail) => this.asksToStart(detail),
      dataChanged: () => this.saves++,
      moveMs: () => MOVE_MS,
      linkIn: (parameter) => query[parameter] ?? null,
      unlessOnPage: (_, callback) => callback(),
    });
    // A page is also a model, with `session`, `switcher` and the other parts.
    Object.assign(this, model);
    pages.push(this);
    this.set(attributes);
    this.session.setShown(true);
  }

  get attempt() {
    return this.session.attempt;
  }

  get game() {
    return this.attempt?.game ?? null;
  }

  get moves() {
    return this.game.moves.join(' ');
  }

  get stats() {
    return this.statistics.statsUnder(this.session.rules);
  }

  get unfinished() {
    return unfinishedGames(this);
  }

  get unfinishedSeeds() {
    return this.unfinished.map(({ seed }) => seed);
  }

  /** The same tab after a reload, with the attributes that the page was opened with. */
  reload(changes) {
    const { attributes, browser } = this.#opened;
    this.close();
    return new Page({ ...attributes, ...changes }, { ...browser, isReturn: true });
  }

  /** The same tab after it has followed a link to the page, with these parameters. */
  navigate(query = {}) {
    const { attributes, browser } = this.#opened;
    this.close();
    return new Page(attributes, { ...browser, query });
  }

  /** A new element in the same load of the page. */
  remount() {
    const { attributes, browser, load } = this.#opened;
    this.close();
    return new Page(attributes, { ...browser, load });
  }

  close() {
    this.scenes.close();
    this.autoplay.stop();
    this.session.setShown(false);
  }

  /** Changes attributes in one task. */
  set(attributes) {
    for (const [name, value] of Object.entries(attributes)) this.options.setProperty(name, value);
    this.pageWatcher.applyAttributes();
    return this;
  }

  play(moves) {
    for (const move of Array.isArray(moves) ? moves : moves.split(' ')) this.session.playMove(move);
    return this;
  }

  load(record) {
    this.pageWatcher.load(record);
    return this;
  }

  /** Resolves with the page once the search for a deal has ended. */
  async dealt() {
    do await Promise.all([this.switcher.search, setImmediate()]);
    while (this.switcher.search);
    return this;
  }

  newGame(request = {}) {
    return this.pageWatcher.newGame(request);
  }

  restart() {
    void this.switcher.switchTo({ type: 'restart', isByPlayer: false });
    return this;
  }

  /** The player presses New game, or types a seed. */
  deal(request) {
    void this.switcher.switchTo({ type: 'new', request });
    return this;
  }

  playDay(day) {
    void this.switcher.switchTo({ type: 'day', day });
    return this.dealt();
  }

  newGameAt(difficulty) {
    chooseRules(this, { difficulty });
    this.deal();
  }

  choose(name, value) {
    changeSettings(this, { [name]: value });
    return this;
  }

  catchUp(itemName) {
    catchUp(this, itemName);
    return this;
  }

  importData(data) {
    importData(this, data);
    return this;
  }

  clearStorage(key) {
    clearStorage(this, key);
    return this;
  }

  /** Lets the automatic moves run to their end. */
  settle() {
    for (let steps = 0; this.autoplay.isRunning; steps++) {
      if (steps > 5000) throw new Error('the automatic moves do not end');
      wait(STEP_MS);
    }
    return this;
  }

  /** The details of the events of one name so far. */
  heard(name) {
    return this.events.filter((event) => event.name === name).map(({ detail }) => detail);
  }

  get startReasons() {
    return this.heard('start').map(({ reason }) => reason);
  }

  get errorCodes() {
    return this.heard('error').map(({ code }) => code);
  }
}

/** Opens tabs of one site. Their attributes are added to those given here and the key `k`. */
export function site(common = {}, storage = new FakeStorage()) {
  return (attributes, query) => new Page({ storageKey: 'k', ...common, ...attributes }, { storage, query });
}
