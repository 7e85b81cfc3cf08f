import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { linkTo } from '../../src/core/link.js';
import { klondike } from '../../src/games/klondike/definition.js';
import { giveUp } from '../../src/session/unfinished-games.js';
import { CLIMB, gameOf, LADDER, WIN } from '../games/klondike/deals.js';
import { Page, site, useMockTime, wait } from './page.js';

useMockTime();

const linked = (seed) => ({ deal: linkTo(klondike, gameOf({ seed })) });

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

  test('lets a listener of its win start a game in place of the one that cut it short', () => {
    const page = finishing({}, 300);
    page.onSettled = () => {
      if (!page.heard('win').length) return;
      page.onSettled = undefined;
      void page.newGame({ seed: 'theirs' });
    };
    assert.equal(page.deal().game.seed, 'theirs');
  });

  test('cannot be given up', () => {
    const page = finishing({}, 300).navigate(linked('a'));
    giveUp(page, page.unfinished[0].slotId);
    assert.equal(page.stats.won, 1);
  });

  test('is taken over by a tab that was only following it', () => {
    const open = site({ deal: LADDER });
    const [first, second] = [open().play(CLIMB.slice(0, 26)), open()];
    first.play(CLIMB[26]);
    wait(300);
    second.catchUp();
    first.close();
    wait(1000);
    assert.equal(second.autoplay.isRunning, false);
    wait(600);
    assert.deepEqual([second.settle().heard('win').length, second.stats.won], [1, 1]);
  });

  test('goes on when its element is put back on the page', () => {
    const page = finishing({}, 300);
    page.close();
    wait(5000);
    assert.equal(page.game.status, 'playing');
    page.session.setShown(true);
    wait(1600);
    assert.equal(page.settle().game.status, 'won');
  });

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

test('a win counts once its table opens, if storage took the table and refused the result', () => {
  const page = site({ deal: LADDER, autoMove: 'off' })().play(WIN.slice(0, -1));
  const { setItem } = page.storage;
  page.storage.setItem = (name, text) =>
    name.includes(':result.') ? assert.fail('full') : setItem.call(page.storage, name, text);
  page.play(WIN.at(-1)).close();
  delete page.storage.setItem;
  const { stats, game } = site({ deal: LADDER }, page.storage)();
  assert.deepEqual([game.status, stats.played, stats.won], ['won', 1, 1]);
});
