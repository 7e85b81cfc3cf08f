import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { solve } from '../../src/games/klondike/solver/index.js';
import { CLIMB, draws, LADDER, SQUANDERED, WIN } from '../games/klondike/deals.js';
import { Page, site, skipHours, useMockTime, wait } from './page.js';

useMockTime();

const BY_HAND = { deal: LADDER, autoMove: 'off' };

function winIn(page, ms) {
  page.selector.restart();
  page.play(WIN.slice(0, 1));
  wait(ms);
  return page.play(WIN.slice(1));
}

describe('statistics', () => {
  test('count a game once, from its first move', () => {
    const page = new Page({ seed: 1 });
    assert.equal(page.stats.played, 0);
    page.play('d').session.undo();
    assert.equal(page.stats.played, 1);
    assert.equal(page.play('d d').stats.played, 1);
  });

  test('keep the bests of the games won, and a streak until a game is left', () => {
    const page = winIn(winIn(new Page(BY_HAND), 2000), 3000);
    page.selector.restart();
    page.play('d').selector.restart();
    assert.equal(page.stats.streak, 2);
    assert.deepEqual(page.play('d').stats, {
      played: 4,
      won: 2,
      streak: 0,
      bestStreak: 2,
      bestScore: 52 * 10 + 21 * 5,
      bestTimeMs: 2000,
      fewestMoves: 76,
      balance: 0,
    });
  });

  test('take a dead end for no loss, since it can be undone', () => {
    const page = new Page({ ...BY_HAND, passes: 1 }).play(WIN);
    page.set({ ...SQUANDERED, deal: null }).play(draws(24));
    assert.deepEqual([page.game.status, page.stats.streak], ['lost', 1]);
  });

  test('are kept for each rule set, and reset together', () => {
    const page = new Page(BY_HAND).play(WIN);
    for (const other of [{ draw: 3 }, { passes: 2 }, { penalties: 'time' }, { scoring: 'none' }]) {
      assert.equal(page.set(other).play('d').stats.played, 1);
    }
    const usual = { draw: null, passes: null, penalties: null, scoring: null };
    assert.deepEqual([page.set(usual).stats.played, page.stats.won], [1, 1]);
    page.statistics.reset();
    assert.deepEqual([page.stats.played, page.set({ draw: 3 }).play('d').stats.played], [0, 1]);
  });

  test('leave out a game that was set up, though its win is told', () => {
    const page = new Page({ ...BY_HAND, setupMoves: CLIMB }).play('d');
    page.selector.restart();
    page.play(WIN.slice(CLIMB.length));
    assert.deepEqual([page.stats.played, page.heard('win').length], [0, 1]);
  });

  test('carry a Vegas balance, staked at the first move of each deal', () => {
    const open = site({ ...BY_HAND, scoring: 'vegas', cumulative: true });
    const page = open();
    const balances = [page.stats.balance, page.play('t1fC t2fD').stats.balance];
    page.session.undo();
    page.selector.restart();
    balances.push(page.stats.balance, page.play('d').stats.balance);
    assert.deepEqual(balances, [0, -42, -47, -99]);
    assert.deepEqual([page.round.score, page.stats.bestScore], [-52, -47]);
    assert.equal(winIn(open(), 0).stats.balance, -99 + 208);
  });
});

test('a win is compared with the bests, and with the best earlier game of its deal', () => {
  const page = new Page(BY_HAND).play('d');
  const featsAfter = (ms) => {
    const { beaten, earlier } = page.statistics.comparisonOf(winIn(page, ms).round);
    return [beaten, earlier.result, earlier.timeMs];
  };
  assert.deepEqual(featsAfter(2000), [[], 'lost', 0]);
  assert.deepEqual(featsAfter(1000), [['bestTimeMs'], 'won', 2000]);
  assert.deepEqual(featsAfter(1000), [[], 'won', 1000]);
});

describe('the daily deal', () => {
  const DAILY = { seed: ' Daily ', winnable: true, autoMove: 'off' };
  const run = (page) => page.statistics.daily.run;

  async function dealt(page) {
    await page.dealer.done;
    return page;
  }
  const won = async (page) => page.play((await solve((await dealt(page)).game)).moves);

  test('is named by the local date', (t) => {
    const { TZ } = process.env;
    t.after(() => (TZ === undefined ? delete process.env.TZ : (process.env.TZ = TZ)));
    skipHours((Date.UTC(2025, 2, 11, 10, 30) - Date.now()) / 3_600_000);
    const seeds = ['Pacific/Pago_Pago', 'Europe/Berlin', 'Pacific/Kiritimati'].map((zone) => {
      process.env.TZ = zone;
      return new Page({ seed: 'daily' }).game.seed;
    });
    assert.deepEqual(seeds, ['2025-03-10', '2025-03-11', '2025-03-12']);
  });

  test('counts days won in a row, each once, until a day is missed', async () => {
    const open = site(DAILY);
    const page = await won(open());
    page.selector.restart();
    const runs = [run(await won(page))];
    for (const hours of [24, 48]) {
      skipHours(hours);
      runs.push(run(page), run(await won(open())));
      page.selector.catchUp();
    }
    assert.deepEqual(runs, [1, 1, 2, 0, 1]);
  });

  test('is there again after New game, whose win is not a daily one', async () => {
    const page = await dealt(new Page(DAILY));
    const { seed } = page.game;
    page.dealer.deal({ seed: 1 });
    assert.equal(run(await won(page)), 0);
    page.dealer.deal({ seed: 'daily' });
    assert.deepEqual([(await dealt(page)).game.seed, page.round.day], [seed, '2025-03-10']);
  });

  test('stays on the table past midnight, and its win is for its own day', async () => {
    const page = (await dealt(site(DAILY)())).play('d');
    skipHours(13);
    page.set({ theme: 'dark' }).selector.catchUp();
    assert.equal(page.moves, 'd');
    assert.deepEqual((await won(page)).statistics.daily, { isWon: false, run: 1 });
  });

  test("is the new day's after a reload, with yesterday's game one undo away", () => {
    const open = site({ seed: 'daily' });
    open().play('d');
    assert.equal(open().moves, 'd');
    skipHours(13);
    const page = open();
    assert.equal(page.game.seed, '2025-03-11');
    page.session.undo();
    assert.deepEqual([page.game.seed, page.moves, open().moves], ['2025-03-10', 'd', 'd']);
  });
});
