// What may and may not travel between storage keys, and what stays erased.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { openReview } from '../../src/session/scenes/review.js';
import { LADDER, WIN } from '../games/klondike/deals.js';
import { Disk } from './disk.js';
import { FakeStorage, Page, site, useMockTime, wait } from './page.js';

useMockTime();

const PAGE = { deal: LADDER, autoMove: 'off' };

const textUnder = ({ items }, key) =>
  Object.entries(items)
    .filter(([name]) => name.startsWith(`klondike:${key}:`))
    .join();

describe("another user's key", () => {
  for (const [way, changes] of Object.entries({
    directly: [{ storageKey: 'bob' }],
    'with no key in between': [{ storageKey: null }, { storageKey: 'bob' }],
    'while the table is deferred': [{ defer: true }, { storageKey: 'bob' }, { defer: false }],
  })) {
    test(`gets nothing of the first user's when it is set ${way}`, () => {
      const browser = { storage: new FakeStorage(), tabStorage: new FakeStorage() };
      const page = new Page({ ...PAGE, storageKey: 'alice' }, browser).play(WIN).restart().play('d');
      const { id } = page.choose('theme', 'dark').attempt;
      wait(2000);
      for (const change of changes) page.set(change);
      assert.deepEqual(
        [page.moves, page.session.canUndo, page.heard('start').at(-1).previous],
        ['', false, null],
      );
      page.play('t1fC').close();
      assert.deepEqual([page.stats.played, page.options.current.theme], [1, 'felt']);
      for (const storage of Object.values(browser))
        assert.doesNotMatch(textUnder(storage, 'bob'), new RegExp(id));
      assert.deepEqual([page.set({ storageKey: 'alice' }).attempt.id, page.stats.played], [id, 2]);
    });
  }

  test("leaves the first user's choices alone when an attribute changes with it", () => {
    const open = site(PAGE);
    open().choose('theme', 'dark').set({ storageKey: 'bob', theme: 'light' });
    assert.equal(open().options.current.theme, 'dark');
  });

  test('gets nothing that full storage had refused', () => {
    const page = site(PAGE)({ storageKey: 'alice' });
    page.storage.isFull = true;
    page.play(WIN).storage.isFull = false;
    assert.equal(textUnder(page.set({ storageKey: 'bob' }).storage, 'bob'), '');
  });

  test('closes a review and a hint of the first user', async () => {
    const page = site({ seed: 'daily' })({ storageKey: 'alice' });
    const hint = (await page.dealt()).play('d').advisor.ask();
    openReview(page);
    page.set({ storageKey: 'bob' });
    assert.deepEqual([page.scenes.game, await hint], [null, null]);
  });
});

test('a key that is removed and set again keeps what was played meanwhile', () => {
  const page = site(PAGE)().play('d').set({ storageKey: null }).play('d').set({ storageKey: 'k' });
  assert.deepEqual([page.reload().moves, page.stats.played], ['d d', 1]);
});

test('two tabs that get the key at the same moment both keep what they have played', () => {
  const disk = new Disk();
  const tabs = [1, 2].map((seed) =>
    new Page({ seed }, { storage: disk.view() }).play('d').restart().play('d'),
  );
  for (const page of tabs) page.set({ storageKey: 'k' });
  for (const page of [...tabs, ...tabs]) page.storage.deliver((name) => page.catchUp(name));
  assert.equal(new Page({ storageKey: 'k' }, { storage: disk.view() }).stats.played, 4);
});

describe('erasing', () => {
  test('a named key works on a fresh visit, and leaves the key in use alone', () => {
    const open = site(PAGE);
    for (const storageKey of ['k', 'other']) open({ storageKey }).play(WIN);
    const { storage } = open({ storageKey: null }).clearStorage('k');
    assert.deepEqual([textUnder(storage, 'k'), !!textUnder(storage, 'other')], ['', true]);
    assert.equal(open({ storageKey: 'other' }).clearStorage('k').stats.won, 1);
  });

  test('and consenting again does not bring back the game on the table', () => {
    const page = site(PAGE)().play(WIN).set({ storageKey: null }).clearStorage().set({ storageKey: 'k' });
    assert.deepEqual([page.storage.items, page.reload().moves], [{}, '']);
  });

  test('in this tab still lets the player go on with the game and save it', () => {
    assert.equal(site(PAGE)().play('d').clearStorage().play('d').reload().moves, 'd d');
  });

  describe('in another tab', () => {
    function erased() {
      const disk = new Disk();
      const open = () => new Page({ ...PAGE, storageKey: 'k' }, { storage: disk.view() });
      const page = open().play('d').restart().play(WIN[0]);
      open().clearStorage().close();
      page.storage.deliver((name) => page.catchUp(name));
      return { disk, page };
    }

    test('lets the game be won, but writes nothing of it back', () => {
      const { disk, page } = erased();
      wait(2000);
      page.session.setPaused(true);
      page.play(WIN.slice(1)).set({ storageKey: null }).set({ storageKey: 'k' }).close();
      assert.deepEqual([disk.items, page.heard('win').length], [{}, 1]);
    });

    test('also drops what full storage had refused', () => {
      const disk = new Disk();
      const open = () => new Page({ ...PAGE, storageKey: 'k' }, { storage: disk.view() });
      const page = open().play('d');
      const other = open();
      page.storage.deliver((name) => page.catchUp(name));
      disk.isFull = true;
      page.restart().play(WIN).choose('theme', 'dark');
      other.clearStorage().close();
      disk.isFull = false;
      page.storage.deliver((name) => page.catchUp(name));
      assert.deepEqual([disk.items, page.stats.played], [{}, 0]);
    });

    test('is noticed by a tab that was in the back-forward cache and got no event', () => {
      const open = site(PAGE);
      const page = open().play('d');
      open({ draw: 3 }).clearStorage().play('d');
      assert.doesNotMatch(textUnder(page.catchUp().play('d').storage, 'k'), new RegExp(page.attempt.id));
    });

    test('is not undone by what such a tab had imported', () => {
      const open = site(PAGE);
      const dataOfWin = () => new Page(PAGE).play(WIN).store.exportData();
      const page = open().importData(dataOfWin());
      const other = open().clearStorage().importData(dataOfWin());
      page.catchUp();
      assert.equal(other.catchUp().stats.played, 1);
    });

    test('does not stop the next game from being saved', () => {
      const { disk, page } = erased();
      const { id } = page.attempt;
      assert.deepEqual([page.deal().play('d').reload().moves, page.stats.played], ['d', 1]);
      assert.doesNotMatch(textUnder(disk, 'k'), new RegExp(id));
    });
  });
});
