import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { addDays, addMonths, daysOf, weekdayOf } from '../../src/core/day.js';
import { findWinnable, solve } from '../../src/games/klondike/solver/index.js';
import { Page, site, useMockTime } from './page.js';

useMockTime();

async function playDay(page, day) {
  page.requests.playDay(day);
  await page.dealer.done;
  return page;
}

const where = ({ attempt, game, moves }) => [attempt.day, game.seed, moves];

test('months have their days, and a step of a month stays inside one', () => {
  assert.deepEqual(
    ['2024-02', '2025-02', '2025-04', '2025-12'].map((month) => daysOf(month).length),
    [29, 28, 30, 31],
  );
  assert.deepEqual([addMonths('2025-03-31', -1), addMonths('2025-12-15', 1)], ['2025-02-28', '2026-01-15']);
  assert.deepEqual(['2025-03-09', '2025-03-10'].map(weekdayOf), [7, 1]);
});

for (const [kind, attributes] of Object.entries({
  'a daily page': { seed: 'daily' },
  'any other page': { seed: 1 },
})) {
  describe(`a past day, on ${kind},`, () => {
    test('is dealt on a table of its own, and resumed, with no game lost', async () => {
      const page = (await playDay(site(attributes)().play('d'), '2025-03-02')).play('d d');
      await playDay((await playDay(page, '2025-02-28')).play('d d d'), '2025-03-02');
      assert.deepEqual(where(page), ['2025-03-02', '2025-03-02', 'd d']);
      assert.deepEqual(where(await playDay(page, '2025-03-02')), ['2025-03-02', '2025-03-02', 'd d']);
      assert.deepEqual([page.waiting.all.length, page.statistics.gamesUnder(page.game.rules)], [2, []]);
      assert.equal(page.statistics.daily.days['2025-02-28'], 'begun');
    });

    test('is won without lengthening the run', async () => {
      const page = await playDay(new Page({ ...attributes, autoMove: 'off' }), '2025-03-09');
      const { days, run } = page.play((await solve(page.game)).moves).statistics.daily;
      assert.deepEqual([days, run], [{ '2025-03-09': 'won' }, 0]);
    });
  });
}

test("of a server's deals, only those that were begun can be played again", async () => {
  const open = site();
  open({ seed: 'first', day: '2025-03-09' }).play('d').close();
  const page = open({ seed: 'second', day: '2025-03-10' });
  assert.deepEqual(where(await playDay(page, '2025-03-08')), ['2025-03-10', 'second', '']);
  assert.deepEqual(where(await playDay(page, '2025-03-09')), ['2025-03-09', 'first', 'd']);
  assert.deepEqual(where(await playDay(page, '2025-03-10')), ['2025-03-10', 'second', '']);
});

test('`newGame` deals a day, keeps its game however often it is called, and marks a seed as one', async () => {
  const page = new Page({ seed: 1 });
  await page.selector.newGame({ day: '2025-03-02' });
  await page.play('d').selector.newGame({ day: '2025-03-03', seed: 'x' });
  assert.deepEqual(where(page), ['2025-03-03', 'x', '']);
  for (let call = 0; call < 2; call++) await page.selector.newGame({ day: '2025-03-02' });
  assert.deepEqual(where(page), ['2025-03-02', '2025-03-02', 'd']);
});

test('a day can always be won on a page that has no daily deal, and is the date on one that has', async () => {
  const DAY = '2024-12-10';
  const days = Array.from({ length: 12 }, (_, back) => addDays(DAY, -back));
  const seeds = async (attributes) =>
    Promise.all(days.map(async (day) => (await playDay(new Page(attributes), day)).game.seed));
  const winnable = await Promise.all(days.map((seed) => findWinnable({ seed, draw: 3 })));
  assert.notDeepEqual(winnable, days);
  assert.deepEqual([await seeds({ draw: 3 }), await seeds({ draw: 3, seed: 'daily' })], [winnable, days]);
});
