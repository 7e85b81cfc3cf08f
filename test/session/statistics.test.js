import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { totalOf } from '../../src/session/statistics/stats.js';
import { CLIMB, LADDER, WIN } from '../games/klondike/deals.js';
import { Page, site, useMockTime, wait } from './page.js';

useMockTime();

const BY_HAND = { deal: LADDER, autoMove: 'off' };

function winIn(page, ms) {
  page.restart();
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
    page.restart();
    page.play('d').restart();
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

  test('list the current rules and every rule set that was played, and add them up', () => {
    const page = winIn(new Page(BY_HAND), 2000);
    page.set({ passes: 7, penalties: 'recycle time' }).play('d').restart();
    page.play('d').set({ passes: null, penalties: null, draw: 3 });
    const sets = page.statistics.statsByRules(page.game.rules);
    assert.deepEqual(
      sets.map(({ rules, stats }) => [rules, stats.played]),
      [
        [{ draw: 1, scoring: 'standard', passes: 7, penalties: ['recycle', 'time'] }, 2],
        [{ draw: 1, scoring: 'standard', passes: 'unlimited', penalties: [] }, 1],
        [page.game.rules, 0],
      ],
    );
    assert.deepEqual(totalOf(sets.map(({ stats }) => stats)), {
      played: 3,
      won: 1,
      bestStreak: 1,
      bestTimeMs: 2000,
      fewestMoves: 76,
    });
  });

  test('leave out a game that was set up, though its win is told', () => {
    const page = new Page({ ...BY_HAND, setupMoves: CLIMB }).play('d');
    page.restart();
    page.play(WIN.slice(CLIMB.length));
    assert.deepEqual([page.stats.played, page.heard('win').length], [0, 1]);
  });

  test('carry a Vegas balance, staked at the first move of each deal', () => {
    const open = site({ ...BY_HAND, scoring: 'vegas', cumulative: true });
    const page = open();
    const balances = [page.stats.balance, page.play('t1fC t2fD').stats.balance];
    page.session.undo();
    page.restart();
    balances.push(page.stats.balance, page.play('d').stats.balance);
    assert.deepEqual(balances, [0, -42, -47, -99]);
    assert.deepEqual([page.attempt.score, page.stats.bestScore], [-52, -47]);
    assert.equal(winIn(open(), 0).stats.balance, -99 + 208);
  });
});

test('a win is compared with the bests, and with the best earlier game of its deal', () => {
  const page = new Page(BY_HAND).play('d');
  const featsAfter = (ms) => {
    const { beaten, earlier } = page.statistics.comparisonOf(winIn(page, ms).attempt);
    return [beaten, earlier.result, earlier.timeMs];
  };
  assert.deepEqual(featsAfter(2000), [[], 'lost', 0]);
  assert.deepEqual(featsAfter(1000), [['bestTimeMs'], 'won', 2000]);
  assert.deepEqual(featsAfter(1000), [[], 'won', 1000]);
});

test('a win is a first win once, and once more for each other rule set', () => {
  const page = new Page(BY_HAND);
  const firstAfterWin = () => page.statistics.comparisonOf(winIn(page, 0).attempt).first;
  assert.deepEqual([firstAfterWin(), firstAfterWin()], ['ever', undefined]);
  page.set({ scoring: 'vegas' });
  assert.deepEqual([firstAfterWin(), firstAfterWin()], ['underRules', undefined]);
});

test('a win compares the same after a reload', () => {
  const page = winIn(winIn(site(BY_HAND)(), 2000), 1000).reload();
  assert.deepEqual(page.statistics.comparisonOf(page.attempt).beaten, ['bestTimeMs']);
});
