import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { addDays } from '../../src/core/day.js';
import { linkTo } from '../../src/core/link.js';
import { klondike } from '../../src/games/klondike/definition.js';
import { gameToGoBackTo } from '../../src/session/unfinished-games.js';
import { draws, gameOf, LADDER, WIN } from '../games/klondike/deals.js';
import { FakeStorage, Page, site, useMockTime, wait } from './page.js';

useMockTime();

const OWN = { seed: 1, urlParam: 'deal' };
const linked = (seed) => ({ deal: linkTo(klondike, gameOf({ seed })) });
const lossesOf = ({ statistics, session }) =>
  statistics.gamesUnder(session.rules).filter(({ result }) => result === 'lost').length;
const slotItems = ({ storage }) => storage.names().filter((name) => name.includes(':table.'));

describe("a friend's link", () => {
  function visit() {
    const open = site(OWN);
    const own = open().play(draws(12));
    return { open, own, friends: open({}, linked('a')).play('d') };
  }

  test('ends no game, counts no loss, and leaves the other tab alone', () => {
    const { open, own, friends } = visit();
    own.catchUp();
    assert.deepEqual([own.game.moveCount, open().game.moveCount, lossesOf(friends)], [12, 12, 0]);
    assert.deepEqual([friends.unfinishedSeeds, own.unfinishedSeeds], [['1'], ['a']]);
    friends.commands.back.run();
    assert.deepEqual([friends.game.moveCount, friends.unfinishedSeeds], [12, ['a']]);
  });

  test('works every time that it is opened, while a reload stays where the tab was', () => {
    const open = site(OWN);
    open().play('d');
    const page = open({}, linked('a'));
    page.commands.back.run();
    const reloaded = page.reload();
    assert.equal(reloaded.game.seed, '1');
    const again = reloaded.navigate(linked('a')).play('d d');
    assert.deepEqual(
      [again.game.seed, open({}, linked('a')).moves, again.navigate().moves],
      ['a', 'd d', 'd'],
    );
  });

  test('works again in an app that makes a new element without loading the page', () => {
    const open = site(OWN);
    open().play('d');
    const page = open({}, linked('a'));
    page.commands.back.run();
    assert.equal(page.remount().game.seed, 'a');
  });

  test('leaves Back to return to the slot that the tab was on', async () => {
    const browser = { storage: new FakeStorage(), tabStorage: new FakeStorage() };
    const attributes = { seed: 'daily', storageKey: 'k', urlParam: 'deal' };
    const page = await new Page(attributes, browser).dealt();
    page.commands.new.run();
    page.play(draws(5)).navigate(linked('a')).close();
    assert.equal(new Page(attributes, { ...browser, isReturn: true }).game.moveCount, 5);
  });

  test('is restarted in its own slot, which is a loss of that game alone', () => {
    const { open, friends } = visit();
    friends.restart();
    assert.deepEqual([friends.play('d').game.seed, lossesOf(friends), open().game.moveCount], ['a', 1, 12]);
  });

  test('takes a changed rule without touching the own game', () => {
    const { open } = visit();
    const page = open({}, linked('b'));
    page.choose('draw', 3);
    assert.deepEqual([page.play('d').game.seed, page.game.rules.draw, open().game.moveCount], ['b', 3, 12]);
  });

  test('stays in its slot when its own record is loaded', () => {
    const { open, friends } = visit();
    friends.load(friends.attempt.toRecord()).play('d');
    assert.deepEqual([open().game.moveCount, open({}, linked('a')).moves], [12, 'd d']);
  });

  for (const [answer, isOn, losses] of [
    ['stay', ({ game }) => game.seed === 'a', 0],
    ['resume', ({ game }) => game.moveCount === 13, 0],
    ['replace', ({ game }) => !['a', '1'].includes(game.seed), 1],
  ]) {
    test(`asks before New game replaces the own game, and takes "${answer}" for an answer`, async () => {
      const { open, friends } = visit();
      friends.commands.new.run();
      assert.deepEqual([friends.switcher.isAsking, friends.game.seed], [true, 'a']);
      friends.switcher.answer(answer);
      await friends.dealt();
      assert.ok(isOn(friends.play('d')));
      assert.deepEqual([friends.switcher.isAsking, lossesOf(friends)], [false, losses]);
      assert.equal(open({}, linked('a')).game.moves[0], 'd');
    });
  }

  test('a New game that gets no move takes no place: the way back leads to the game before it', async () => {
    const { friends } = visit();
    friends.commands.new.run();
    friends.switcher.answer('replace');
    (await friends.dealt()).commands.back.run();
    assert.equal(friends.game.seed, 'a');
    friends.commands.back.run();
    assert.equal(friends.game.moveCount, 12);
  });
});

describe('the daily deal', () => {
  for (const storageKey of ['k', null]) {
    test(`goes on where it was after New game, ${storageKey ? 'with' : 'without'} storage`, async () => {
      const page = (await new Page({ seed: 'daily', storageKey }).dealt()).play(draws(9));
      page.commands.new.run();
      page.play('d').commands.today.run();
      assert.deepEqual([page.game.moveCount, lossesOf(page), page.unfinished.length], [9, 0, 1]);
    });
  }

  test('is found again after the player has chosen other rules', async () => {
    const open = site({ seed: 'daily' });
    (await open().dealt()).play('d').choose('draw', 3);
    assert.deepEqual([open().moves, open().game.rules.draw], ['d', 1]);
  });

  test("under a link's rules does not take the place of the page's", async () => {
    const open = site({ seed: 'daily', draw: 3, urlParam: 'deal' });
    (await open().dealt()).play(draws(6));
    open({}, linked('2025-03-10')).play('d');
    assert.deepEqual([open().game.moveCount, open().game.rules.draw], [6, 3]);
  });

  test('that a server names leaves the own game on offer from day to day', () => {
    const open = site();
    const page = open({ seed: 'k3x9', day: '2025-03-09' });
    page.commands.new.run();
    page.play(draws(8));
    const next = open({ seed: 'p7q2', day: '2025-03-10' }).play('d');
    next.commands.new.run();
    assert.deepEqual([next.switcher.isAsking, gameToGoBackTo(next).moveCount], [true, 8]);
  });

  test('has a slot for each page that deals it under other rules', async () => {
    const open = site({ seed: 'daily' });
    (await open().dealt()).play('d');
    (await open({ draw: 3 }).dealt()).play('d d');
    assert.deepEqual([open().moves, open({ draw: 3 }).moves], ['d', 'd d']);
  });
});

describe('a change of attributes', () => {
  const SEEDS = [1, 2, 3, 4, 5, 6];

  test('resumes each game that was begun under them, and counts no loss', () => {
    const page = site()();
    for (const seed of SEEDS) page.set({ seed }).play(draws(seed));
    assert.deepEqual(
      SEEDS.map((seed) => page.set({ seed }).game.moveCount),
      SEEDS,
    );
    assert.deepEqual([lossesOf(page), page.stats.played, page.unfinishedSeeds.length], [0, 6, 5]);
  });

  test('deals afresh without storage, and undo brings back the game that those attributes had', () => {
    const page = new Page({ seed: 1 }).play('d');
    page.set({ seed: 2 }).play('d d').set({ seed: 1 });
    assert.equal(page.moves, '');
    page.session.undo();
    assert.equal(page.moves, 'd');
  });

  test('without storage lists the game of earlier attributes, but does not offer the way back', () => {
    const page = new Page({ seed: 1 }).play('d').set({ seed: 2 });
    assert.deepEqual([page.commands.back.isOffered(), page.unfinishedSeeds], [false, ['1']]);
  });

  for (const [what, first, change] of [
    ['names the day', { seed: 'daily' }, { day: '2025-03-10' }],
    ['no longer names it', { seed: 'daily', day: '2025-03-10' }, { day: null }],
    ['names its seed', { seed: 'daily' }, { seed: '2025-03-10' }],
  ]) {
    test(`that ${what} keeps the daily game that is on the table`, async () => {
      const page = await (await site(first)().dealt()).play(draws(9)).set(change).dealt();
      assert.deepEqual([page.game.moveCount, page.startReasons], [9, ['new']]);
    });
  }

  test('that leads to the open slot keeps its game, and calls off the deal that was sought', async () => {
    const page = site({ seed: 1 })().play('d').set({ seed: 9, winnable: true });
    const sought = page.dealt();
    page.set({ seed: 1, winnable: false });
    await sought;
    assert.deepEqual([page.moves, page.switcher.isDealing, page.startReasons], ['d', false, ['new']]);
  });

  test('along with the key leaves the game under its own key', () => {
    const page = site({ seed: 1 })().play('d').set({ seed: 2, storageKey: 'other' });
    assert.deepEqual([page.unfinishedSeeds, page.set({ seed: 1, storageKey: 'k' }).moves], [[], 'd']);
  });

  test('offers no way back where the page offers no other game', () => {
    for (const limit of [{ ui: 'undo' }, { readonly: true }]) {
      assert.equal(
        new Page({ seed: 1, ...limit }).play('d').set({ seed: 2 }).commands.back.isOffered(),
        false,
      );
    }
  });
});

test('five elements on one key each keep their game through a reload, and are not led back to the others', () => {
  const browser = { storage: new FakeStorage(), tabStorage: new FakeStorage() };
  const pages = [1, 2, 3, 4, 5].map((seed) => new Page({ seed, storageKey: 'k' }, browser));
  for (const page of pages) page.play('d');
  assert.deepEqual(
    pages.map((page) => page.reload()).map(({ moves, commands }) => [moves, commands.back.isOffered()]),
    Array(5).fill(['d', false]),
  );
});

test('a game whose page has since changed its seed can still be chosen', () => {
  const open = site();
  open({ seed: 1 }).play('d');
  assert.deepEqual(open({ seed: 2 }).play('d').unfinishedSeeds, ['1']);
});

describe("what brings the player's rules in or out", () => {
  function played() {
    const open = site({ urlParam: 'deal' });
    const page = open();
    page.choose('draw', 3);
    page.play(draws(6)).close();
    return open;
  }

  test('such as a late key resumes the stored game', () => {
    const page = played()({ storageKey: null }).set({ storageKey: 'k' });
    assert.deepEqual([page.game.moveCount, lossesOf(page.play('d'))], [6, 0]);
  });

  test('such as a late key leaves a link on the table', () => {
    const { game } = played()({ storageKey: null }, linked('a')).set({ storageKey: 'k' });
    assert.deepEqual([game.seed, game.rules.draw], ['a', 1]);
  });

  test('such as `ui` leaves a begun game alone, and holds from the next deal', () => {
    const page = played()().set({ ui: 'new' });
    assert.equal(page.game.moveCount, 6);
    page.commands.new.run();
    assert.equal(page.game.rules.draw, 1);
  });
});

describe('what is kept', () => {
  test('is the 60 slots played last, whatever has been dealt without a move', () => {
    const open = site();
    for (let seed = 1; seed <= 60; seed++) open({ seed }).play('d');
    for (let seed = 101; seed <= 170; seed++) open({ seed }).session.setPaused(true);
    open({ seed: 1 }).play('d');
    const page = open({ seed: 61 }).play('d');
    assert.deepEqual(
      [1, 2, 3, 61].map((seed) => open({ seed }).moves),
      ['d d', '', 'd', 'd'],
    );
    assert.equal(slotItems(page).length, 60);
  });

  function withWins(page, count) {
    const record = gameOf({ deal: LADDER }, WIN).toRecord();
    for (let back = 1; back <= count; back++) page.load({ ...record, day: addDays('2025-03-10', -back) });
    return page;
  }

  test('is an unfinished game before any finished one, also in a merge', () => {
    const [page, other] = [
      withWins(site({ seed: 1 })().play('d'), 61),
      withWins(site({ seed: 2 })().play('d'), 70),
    ];
    assert.deepEqual([page.unfinishedSeeds, slotItems(page).length], [['1'], 60]);
    page.importData(other.store.exportData());
    assert.deepEqual([page.unfinishedSeeds.sort(), page.store.slots.droppedCount], [['1', '2'], 0]);
  });

  test('is fewer unfinished games only when they alone pass the limit, and those are counted once', () => {
    const [page, other] = [site()(), site()()];
    for (let seed = 1; seed <= 61; seed++) page.set({ seed }).play('d');
    assert.equal(page.store.slots.droppedCount, 1);
    const before = page.store.exportData();
    wait(1000);
    page.importData(other.play('d').store.exportData());
    const { saves } = page;
    assert.deepEqual([page.importData(before).store.slots.droppedCount, page.saves], [2, saves]);
  });

  test('is at most a million characters of slots', () => {
    const page = site()();
    const moves = Array(800)
      .fill([...draws(24), 'r'])
      .flat();
    for (let seed = 1; seed <= 27; seed++) {
      page.set({ seed }).load({ ...gameOf({ seed }).toRecord(), moves: moves.slice(0, 19_000) });
    }
    const sizes = slotItems(page).map((name) => page.storage.getItem(name).length);
    assert.deepEqual([sizes.length, sizes.reduce((a, b) => a + b) <= 1e6], [25, true]);
  });

  test('of a deal without a move is only in the tab, for a reload', () => {
    const page = site()();
    assert.deepEqual([page.storage.items, page.reload().attempt.id], [{}, page.attempt.id]);
  });
});
