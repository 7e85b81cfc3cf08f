import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { addMonths, daysOf, weekdayOf } from '../../src/core/day.js';
import { solve } from '../../src/games/klondike/solver/index.js';
import { LADDER } from '../games/klondike/deals.js';
import { Page, site, useMockTime } from './page.js';

useMockTime();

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
    test('gets a slot of its own, and is resumed, with no game lost', async () => {
      const page = (await (await site(attributes)().dealt()).play('d').playDay('2025-03-02')).play('d d');
      await (await page.playDay('2025-02-28')).play('d d d').playDay('2025-03-02');
      assert.deepEqual(where(page), ['2025-03-02', '2025-03-02', 'd d']);
      assert.deepEqual(where(await page.playDay('2025-03-02')), ['2025-03-02', '2025-03-02', 'd d']);
      assert.deepEqual([page.unfinished.length, page.statistics.gamesUnder(page.game.rules)], [2, []]);
      assert.equal(page.statistics.daily.days['2025-02-28'], 'begun');
    });

    test('is resumed after the player has changed a rule', async () => {
      const page = (await site(attributes)().playDay('2025-03-02')).play('d d').choose('draw', 3);
      await (await page.playDay('2025-03-03')).playDay('2025-03-02');
      assert.deepEqual([page.moves, page.game.rules.draw], ['d d', 1]);
    });

    test('is won without extending the streak', async () => {
      const page = await new Page({ ...attributes, autoMove: 'off' }).playDay('2025-03-09');
      const { days, run } = page.play((await solve(page.game)).moves).statistics.daily;
      assert.deepEqual([days, run], [{ '2025-03-09': 'won' }, 0]);
    });
  });
}

test("of a server's deals, only those that were begun can be played again", async () => {
  const open = site();
  open({ seed: 'first', day: '2025-03-09' }).play('d').close();
  const page = open({ seed: 'second', day: '2025-03-10' });
  assert.deepEqual(where(await page.playDay('2025-03-08')), ['2025-03-10', 'second', '']);
  assert.deepEqual(where(await page.playDay('2025-03-09')), ['2025-03-09', 'first', 'd']);
  assert.deepEqual(where(await page.playDay('2025-03-10')), ['2025-03-10', 'second', '']);
});

test("a server's day that was begun is resumed after the player has changed a rule", async () => {
  for (const cards of [{ seed: 'k3x9' }, { deal: LADDER }]) {
    const open = site({ ...cards, day: '2025-03-10' });
    const page = open().play('d d').choose('draw', 3);
    assert.deepEqual([open().moves, (await page.deal().playDay('2025-03-10')).moves], ['d d', 'd d']);
    const next = open({ seed: 'p7q2', deal: null, day: '2025-03-11' });
    await next.newGame({ ...cards, day: '2025-03-10' });
    assert.equal(next.moves, 'd d');
    await next.newGame({ ...cards, day: '2025-03-10', scoring: 'vegas' });
    assert.equal(next.moves, '');
  }
});

test('`newGame` deals a day, keeps its game however often it is called, and marks a seed as one', async () => {
  const page = new Page({ seed: 1 });
  await page.newGame({ day: '2025-03-02' });
  await page.play('d').newGame({ day: '2025-03-03', seed: 'x' });
  assert.deepEqual(where(page), ['2025-03-03', 'x', '']);
  for (let call = 0; call < 2; call++) await page.newGame({ day: '2025-03-02' });
  assert.deepEqual(where(page), ['2025-03-02', '2025-03-02', 'd']);
});
