import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { linkTo } from '../../src/core/link.js';
import { klondike } from '../../src/games/klondike/variant.js';
import { CLIMB, draws, gameOf, LADDER, WIN } from '../games/klondike/deals.js';
import { FakeStorage, Page, site, useMockTime, wait } from './page.js';

useMockTime();

const OWN = { seed: 1, urlParam: 'deal' };
const linked = (seed) => ({ deal: linkTo(klondike, gameOf({ seed })) });
const lossesOf = ({ statistics, session }) =>
  statistics.gamesUnder(session.rules).filter(({ result }) => result === 'lost').length;
const tableItems = ({ storage }) => storage.names().filter((name) => name.includes(':table.'));

describe("a friend's link", () => {
  function visit() {
    const open = site(OWN);
    const own = open().play(draws(12));
    return { open, own, friends: open({}, linked('a')).play('d') };
  }

  test('ends no game, counts no loss, and leaves the other tab alone', () => {
    const { open, own, friends } = visit();
    own.selector.catchUp();
    assert.deepEqual([own.game.moveCount, open().game.moveCount, lossesOf(friends)], [12, 12, 0]);
    assert.deepEqual([friends.waitingSeeds, own.waitingSeeds], [['1'], ['a']]);
    friends.commands.back.run();
    assert.deepEqual([friends.game.moveCount, friends.waitingSeeds], [12, ['a']]);
  });

  test('works every time that it is opened, while a reload stays where the tab was', () => {
    const open = site(OWN);
    open().play('d');
    const page = open({}, linked('a'));
    page.session.undo();
    const reloaded = page.reload();
    assert.equal(reloaded.game.seed, '1');
    const again = reloaded.navigate(linked('a')).play('d d');
    assert.deepEqual(
      [again.game.seed, open({}, linked('a')).moves, again.navigate().moves],
      ['a', 'd d', 'd'],
    );
  });

  test('is restarted on its own table, which is a loss of that game alone', () => {
    const { open, friends } = visit();
    friends.selector.restart();
    assert.deepEqual([friends.play('d').game.seed, lossesOf(friends), open().game.moveCount], ['a', 1, 12]);
  });

  test('takes a changed rule without touching the own game', () => {
    const { open } = visit();
    const page = open({}, linked('b'));
    page.selector.choose('draw', 3);
    assert.deepEqual([page.play('d').game.seed, page.game.rules.draw, open().game.moveCount], ['b', 3, 12]);
  });

  test('stays on its table when its own record is loaded', () => {
    const { open, friends } = visit();
    friends.load(friends.round.toRecord()).play('d');
    assert.deepEqual([open().game.moveCount, open({}, linked('a')).moves], [12, 'd d']);
  });

  for (const [answer, isOn, losses] of [
    ['stay', ({ game }) => game.seed === 'a', 0],
    ['resume', ({ game }) => game.moveCount === 13, 0],
    ['replace', ({ game }) => !['a', '1'].includes(game.seed), 1],
  ]) {
    test(`asks before New game replaces the own game, and takes "${answer}" for an answer`, () => {
      const { open, friends } = visit();
      friends.commands.new.run();
      assert.deepEqual([friends.selector.isAsking, friends.game.seed], [true, 'a']);
      friends.selector.answer(answer);
      assert.ok(isOn(friends.play('d')));
      assert.deepEqual([friends.selector.isAsking, lossesOf(friends)], [false, losses]);
      assert.equal(open({}, linked('a')).game.moves[0], 'd');
    });
  }

  test('a New game that gets no move takes no place: the way back leads to the game before it', () => {
    const { friends } = visit();
    friends.commands.new.run();
    friends.selector.answer('replace');
    friends.session.undo();
    assert.equal(friends.game.seed, 'a');
    friends.commands.back.run();
    assert.equal(friends.game.moveCount, 12);
  });
});

describe('the daily deal', () => {
  for (const storageKey of ['k', null]) {
    test(`goes on where it was after New game, ${storageKey ? 'with' : 'without'} storage`, () => {
      const page = new Page({ seed: 'daily', storageKey }).play(draws(9));
      page.commands.new.run();
      page.play('d').commands.today.run();
      assert.deepEqual([page.game.moveCount, lossesOf(page), page.waiting.all.length], [9, 0, 1]);
    });
  }

  test('is found again after the player has chosen other rules', () => {
    const open = site({ seed: 'daily' });
    open().play('d').selector.choose('draw', 3);
    assert.deepEqual([open().moves, open().game.rules.draw], ['d', 1]);
  });

  test('has a table for each page that deals it under other rules', () => {
    const open = site({ seed: 'daily' });
    open().play('d');
    open({ draw: 3 }).play('d d');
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
    assert.deepEqual([lossesOf(page), page.stats.played, page.waitingSeeds.length], [0, 6, 5]);
  });

  test('deals afresh without storage, with the game that was left an undo away', () => {
    const page = new Page({ seed: 1 }).play('d');
    page.set({ seed: 2 }).play('d d').set({ seed: 1 });
    assert.equal(page.moves, '');
    page.session.undo();
    assert.equal(page.moves, 'd d');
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

test('five elements on one key each keep their game through a reload, and are not offered the others', () => {
  const browser = { storage: new FakeStorage(), tabStorage: new FakeStorage() };
  const pages = [1, 2, 3, 4, 5].map((seed) => new Page({ seed, storageKey: 'k' }, browser));
  for (const page of pages) page.play('d');
  assert.deepEqual(
    pages.map((page) => page.reload()).map(({ moves, waitingSeeds }) => [moves, waitingSeeds]),
    Array(5).fill(['d', []]),
  );
});

describe('what is kept', () => {
  test('is the 60 tables played last, whatever has been dealt without a move', () => {
    const open = site();
    for (let seed = 1; seed <= 60; seed++) open({ seed }).play('d');
    for (let seed = 101; seed <= 170; seed++) open({ seed }).session.setPaused(true);
    open({ seed: 1 }).play('d');
    const page = open({ seed: 61 }).play('d');
    assert.deepEqual(
      [1, 2, 3, 61].map((seed) => open({ seed }).moves),
      ['d d', '', 'd', 'd'],
    );
    assert.equal(tableItems(page).length, 60);
  });

  test('is at most a million characters of tables', () => {
    const page = site()();
    const moves = Array(800)
      .fill([...draws(24), 'r'])
      .flat();
    for (let seed = 1; seed <= 27; seed++) {
      page.set({ seed }).load({ ...gameOf({ seed }).toRecord(), moves: moves.slice(0, 19_000) });
    }
    const sizes = tableItems(page).map((name) => page.storage.getItem(name).length);
    assert.deepEqual([sizes.length, sizes.reduce((a, b) => a + b) <= 1e6], [25, true]);
  });

  test('of a deal without a move is only in the tab, for a reload', () => {
    const page = site()();
    assert.deepEqual([page.storage.items, page.reload().round.id], [{}, page.round.id]);
  });
});

describe('a game that is finishing', () => {
  const finishing = (attributes, ms) => {
    const page = site({ deal: LADDER, urlParam: 'deal', ...attributes })().play(CLIMB.slice(0, 27));
    if (attributes.autoMove) void page.autoplay.finish();
    wait(ms);
    return page;
  };
  const WAYS = {
    'New game': (page) => void page.commands.new.run(),
    Restart: (page) => void page.commands.restart.run(),
    'another seed': (page) => page.set({ deal: null, seed: 2 }),
    'a loaded record': (page) => page.load(gameOf({ seed: 2 }).toRecord()),
    'a reload': (page) => page.reload(),
    'a link, and New game from there': (page) => {
      const next = page.navigate(linked('a'));
      next.commands.new.run();
      return next;
    },
  };

  for (const [way, cutShort] of Object.entries(WAYS)) {
    test(`is won, once, when ${way} cuts it short`, () => {
      for (const [attributes, ms] of [
        [{}, 0],
        [{}, 300],
        [{ autoMove: 'off' }, 300],
      ]) {
        const first = finishing(attributes, ms);
        assert.equal(first.game.status, 'playing');
        const page = cutShort(first) ?? first;
        const wins = [...new Set([first, page])].flatMap((tab) => tab.heard('win'));
        assert.deepEqual([wins.length, wins[0].record.id === first.heard('start')[0].id], [1, true]);
        assert.deepEqual([page.stats.played, page.stats.won], [1, 1]);
      }
    });
  }

  test('is not won once the player has undone it, or by a record that only could finish', () => {
    const undone = finishing({}, 300);
    undone.session.undo();
    const loaded = new Page().load(gameOf({ deal: LADDER }, WIN.slice(0, 40)).toRecord());
    for (const page of [undone, loaded]) {
      page.commands.new.run();
      assert.deepEqual(page.heard('win'), []);
    }
  });
});
