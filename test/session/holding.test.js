import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { linkTo } from '../../src/core/link.js';
import { klondike } from '../../src/games/klondike/definition.js';
import { Page, site, useMockTime, wait } from './page.js';

useMockTime();

describe('`defer`', () => {
  const TODAY = { seed: 'from the server', day: '2025-03-10', defer: false };

  test('deals nothing until it is removed, and then resumes what was stored', () => {
    const open = site({ defer: true });
    const page = open();
    page.commands.new.run();
    assert.deepEqual([page.game, page.switcher.isDealing, page.events], [null, true, []]);
    page.set({ draw: 3 }).set(TODAY).play('d');
    assert.deepEqual([page.startReasons, page.attempt.day], [['new'], '2025-03-10']);
    assert.deepEqual(page.reload({ draw: 3 }).set(TODAY).moves, 'd');
  });

  test('keeps a share link waiting, not lost', () => {
    const deal = linkTo(klondike, klondike.start({ seed: 'friend' }));
    assert.equal(site({ defer: true, urlParam: 'deal' })({}, { deal }).set(TODAY).game.seed, 'friend');
  });

  test('is ended by a game of the page', () => {
    const page = new Page({ defer: true });
    page.load(new Page({ seed: 7 }).attempt.toRecord()).set({ theme: 'dark' });
    assert.deepEqual([page.scenes.game.seed, page.switcher.isDealing], ['7', false]);
    assert.deepEqual(page.set({ defer: false }).startReasons, ['load']);
  });

  test('ends with what was imported meanwhile', () => {
    const page = new Page({ seed: 1 }).play('d');
    const other = new Page({ seed: 1 });
    other.importData(page.store.exportData());
    page.set({ defer: true }).importData(other.play('d').store.exportData());
    assert.equal(page.set({ defer: false }).moves, 'd d');
  });

  test('that comes later empties the table and holds the clock', () => {
    const page = new Page({ seed: 1 }).play('d').set({ defer: true });
    wait(5000);
    assert.equal(page.scenes.game, null);
    assert.deepEqual([page.set({ defer: false }).moves, page.attempt.elapsedMs], ['d', 0]);
  });
});

describe("before the player's next game", () => {
  const WAYS = {
    new: (page) => page.commands.new.run(),
    restart: (page) => page.commands.restart.run(),
    daily: (page) => page.playDay('2025-03-02'),
  };

  /** The page waits for a promise, which the test settles. */
  function holding() {
    const page = new Page({ seed: 1 }).play('d');
    const asked = [];
    const ad = {};
    page.asksToStart = (detail) => (
      asked.push(detail),
      [new Promise((end, fail) => Object.assign(ad, { end, fail }))]
    );
    return { page, asked, ad };
  }

  for (const [reason, ask] of Object.entries(WAYS)) {
    test(`the page may refuse: ${reason}`, async () => {
      const page = new Page({ seed: 1 }).play('d');
      page.asksToStart = () => false;
      ask(page);
      await page.dealt();
      assert.deepEqual([page.moves, page.switcher.isDealing], ['d', false]);
    });

    test(`the page may hold it, with the clock, and is asked once: ${reason}`, async () => {
      const { page, asked, ad } = holding();
      const { id } = page.attempt;
      ask(page);
      await page.dealt();
      Object.values(WAYS).forEach((again) => again(page));
      wait(30_000);
      assert.deepEqual(
        [page.moves, page.switcher.isDealing, asked.map((one) => [one.reason, one.id])],
        ['d', true, [[reason, id]]],
      );
      ad[reason === 'new' ? 'fail' : 'end']();
      await setImmediate();
      await page.dealt();
      const { previous } = page.heard('start').at(-1);
      assert.deepEqual(
        [page.moves, page.switcher.isDealing, previous.id, previous.elapsedMs],
        ['', false, id, 0],
      );
    });
  }

  test('a game of its own takes the place of the one that was held', async () => {
    const { page, asked, ad } = holding();
    await page.playDay('2025-03-02');
    await page.newGame({ seed: 'theirs', day: asked[0].day });
    ad.end();
    await setImmediate();
    assert.deepEqual([page.game.seed, page.attempt.day, asked.length], ['theirs', '2025-03-02', 1]);
  });

  test("a restart is dropped if another device's game has come on the table", async () => {
    const { page, ad } = holding();
    page.commands.restart.run();
    wait(10);
    page.importData(new Page({ seed: 1 }).play('d d').store.exportData());
    ad.end();
    await setImmediate();
    assert.equal(page.moves, 'd d');
  });

  test('it is not asked until the player has agreed to replace a game', async () => {
    const page = new Page({ seed: 1 }).play('d');
    await page.deal({ seed: '2025-03-02' }).dealt();
    const asked = [];
    page.asksToStart = ({ reason }) => (asked.push(reason), []);
    page.commands.new.run();
    assert.deepEqual(asked, []);
    page.switcher.answer('replace');
    await page.dealt();
    assert.deepEqual(asked, ['new']);
  });
});

test('an undo says whether it is a rewind, and the first start has no previous game', () => {
  const page = new Page({ seed: 1 }).play('d d d');
  page.session.undo();
  page.session.undo(0);
  assert.deepEqual(
    page.heard('undo').map(({ reason }) => reason),
    ['undo', 'rewind'],
  );
  assert.equal(page.heard('start')[0].previous, null);
});

describe('`lock`', () => {
  const offered = ({ options }) =>
    ['rules', 'settings'].flatMap((group) => options.settingsIn(group).map(({ name }) => name));

  test('takes options away from the player, with the choices already made', () => {
    const page = new Page();
    const all = offered(page);
    page.choose('cardBack', 'night');
    page.set({ lock: 'Draw, penalties card-back show-time' });
    assert.deepEqual(
      all.filter((name) => !offered(page).includes(name)),
      ['draw', 'penalties', 'cardBack', 'showTime'],
    );
    assert.equal(page.options.current.cardBack, 'auto');
    assert.equal(page.set({ lock: null }).options.current.cardBack, 'night');
  });

  test('holds against a share link', () => {
    const deal = linkTo(klondike, klondike.start({ seed: 7, draw: 1, scoring: 'vegas' }));
    const { game } = new Page({ draw: 3, lock: 'draw', urlParam: 'deal' }, { query: { deal } });
    assert.deepEqual([game.seed, game.rules.draw, game.rules.scoring], ['7', 3, 'vegas']);
  });

  test('names a word that is none of them', () => {
    assert.match(
      new Page({ lock: 'theme colour' }).heard('error')[0].message,
      /lock must be a list from draw, .*"colour"/,
    );
  });
});
