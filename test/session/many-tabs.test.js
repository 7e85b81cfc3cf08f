import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { linkTo } from '../../src/core/link.js';
import { klondike } from '../../src/games/klondike/definition.js';
import { holds } from '../../src/session/storage/format.js';
import { gameOf, LADDER, WIN } from '../games/klondike/deals.js';
import { Disk } from './disk.js';
import { Page, skipHours, useMockTime, wait } from './page.js';

useMockTime();

const PAGES = [{ seed: 'daily' }, { seed: 'daily' }, { seed: 1 }, { seed: 1 }, {}];
const linkOf = (number) => ({ deal: linkTo(klondike, gameOf({ seed: `friend ${number % 3}` })) });
const NEARLY_WON = gameOf({ deal: LADDER }, WIN.slice(0, 70)).toRecord();

/** Several tabs of one browser, and an account of all that their pages have heard. */
class Browser {
  disk = new Disk();
  pages = [];
  tabs = [];

  constructor(kinds) {
    for (const kind of kinds) {
      const attributes = { ...PAGES[kind], storageKey: 'k', urlParam: 'deal' };
      this.tabs.push(this.note(new Page(attributes, { storage: this.disk.view() })));
    }
  }

  dealt() {
    return Promise.all(this.tabs.map((page) => page.dealt()));
  }

  note(page) {
    this.pages.push(page);
    return page;
  }

  hear(page) {
    return page.storage.deliver((name) => page.catchUp(name));
  }

  /** Writes arrive faster than a page can go. On a full disk, it would take with it what it could not save. */
  leave(number, next) {
    if (this.disk.isFull) return;
    this.exchange();
    this.tabs[number] = this.note(next(this.tabs[number]));
  }

  comeToRest() {
    this.disk.isFull = false;
    for (const page of this.tabs) if (!page.session.isPaused) page.settle();
    this.exchange();
  }

  exchange() {
    for (const page of this.tabs) page.catchUp();
    for (let turns = 0; this.tabs.some((page) => this.hear(page)); turns++) {
      assert.ok(turns < 50, 'the tabs go on overwriting each other');
    }
  }

  heard(name) {
    return this.pages.flatMap((page) => page.heard(name));
  }
}

const ACTIONS = {
  move({ page, pick }) {
    const moves = page.game.legalMoves();
    if (moves.length) page.play(moves[pick % moves.length]);
  },
  undo: ({ page }) => page.session.undo(),
  pause: ({ page }) => page.commands.pause.run(),
  restart: ({ page }) => page.commands.restart.run(),
  today: ({ page }) => page.commands.today.run(),
  back: ({ page }) => page.commands.back.run(),
  newGame({ page, pick }) {
    page.commands.new.run();
    page.switcher.answer(pick % 2 ? 'replace' : 'resume');
  },
  win({ page, pick }) {
    page.load({ ...NEARLY_WON, day: pick % 2 ? page.options.today : undefined }).play(WIN[70]);
    wait(pick % 400);
  },
  hear: ({ browser, page }) => browser.hear(page),
  reload: ({ browser, number }) => browser.leave(number, (page) => page.reload()),
  link: ({ browser, number, pick }) => browser.leave(number, (page) => page.navigate(linkOf(pick))),
  midnight({ browser }) {
    for (const page of browser.tabs) page.session.setShown(false);
    skipHours(24);
    for (const page of browser.tabs) page.pageWatcher.checkDay();
    for (const page of browser.tabs) page.session.setShown(true);
  },
  fill({ browser, pick }) {
    browser.disk.isFull = pick % 2 === 0;
  },
};

function assertNothingIsLost(browser) {
  const reader = new Page({ seed: 'reader', storageKey: 'k' }, { storage: browser.disk.view() });
  const { slots, results } = reader.store;
  const begun = new Set(browser.heard('move').map(({ id }) => id));
  const won = new Set(browser.heard('win').map(({ id }) => id));

  assert.deepEqual([reader.stats.played, reader.stats.won], [begun.size, won.size]);
  for (const { id, result } of results.all.games) {
    assert.ok(
      result !== 'open' || slots.all.some((slot) => holds(slot, id)),
      'an unfinished game is in no slot',
    );
  }
  for (const { record } of browser.heard('win')) {
    if (record.day) assert.equal(reader.statistics.daily.days[record.day], 'won');
  }
  for (const page of browser.tabs) {
    assert.deepEqual([page.stats, page.statistics.daily], [reader.stats, reader.statistics.daily]);
    const stored = slots.get(page.session.slotId)?.round;
    if (page.attempt.isBegun)
      assert.deepEqual([stored.record.id, stored.moveCount], [page.attempt.id, page.game.moveCount]);
  }
  assert.deepEqual(
    browser.heard('error').filter(({ code }) => code !== 'storage-refused'),
    [],
  );
}

test('whatever several tabs do, no begun game, win or day disappears, and none counts twice', async () => {
  const names = [...Object.keys(ACTIONS), 'move', 'move', 'move', 'move', 'hear', 'hear'];
  const steps = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(2), fc.nat()), {
    maxLength: 80,
    size: 'max',
  });
  const kinds = fc.array(fc.nat(PAGES.length - 1), { minLength: 3, maxLength: 3 });
  const property = fc.asyncProperty(kinds, steps, async (kindOfTab, list) => {
    const browser = new Browser(kindOfTab);
    try {
      await browser.dealt();
      for (const [name, number, pick] of list) {
        await ACTIONS[name]({ browser, number, page: browser.tabs[number], pick });
        await browser.dealt();
      }
      browser.comeToRest();
      assertNothingIsLost(browser);
    } finally {
      for (const page of browser.tabs) page.close();
    }
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.TAB_RUNS ?? 80) });
});
