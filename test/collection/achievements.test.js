import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ACHIEVEMENT_IDS, standingsOf } from '../../src/collection/achievements.js';
import { daysOfAll, progressIn, progressInMonth } from '../../src/collection/progress.js';
import { addDays } from '../../src/core/day.js';
import { rulesKey } from '../../src/core/engine.js';
import { dailyOn } from '../../src/session/statistics/days.js';
import { challengeKey, NO_TOTALS } from '../../src/session/statistics/results.js';
import { FAMILY } from '../games/family/games.js';

const WIN = { result: 'won', score: 0, timeMs: 600_000, moves: 99, home: 52 };
const NAMES = [...new Set(FAMILY.map(({ variant }) => variant.name))];
const variantOf = (name) => FAMILY.find(({ variant }) => variant.name === name).variant;

/** A game with these results. Each is a win under the usual rules, unless it says otherwise. */
function gameWith(name, results) {
  const entries = results.map(({ rules = {}, isChallenge, ...result }, index) => {
    const key = rulesKey(variantOf(name).parseRules(rules));
    return {
      ...WIN,
      id: `${index}`,
      deal: `${index}`,
      at: index + 1,
      rules: isChallenge ? challengeKey(key) : key,
      ...result,
    };
  });
  return { name, progress: progressIn({ tables: [], results: { device: { totals: NO_TOTALS, entries } } }) };
}

const earnedBy = (results) =>
  standingsOf(NAMES.map((name) => gameWith(name, results[name] ?? [])))
    .filter(({ count, needed }) => count >= needed)
    .map(({ id }) => id);

const times = (count, result = {}) => Array(count).fill(result);
const days = (count, first = '2025-02-01', more = {}) =>
  Array.from({ length: count }, (_, index) => ({ day: addDays(first, index), isOnTime: true, ...more }));
const inGames = (names, results) => Object.fromEntries(names.map((name) => [name, results]));
const LOSS = { result: 'lost' };

/** For each achievement: results that earn it, and results that just miss it. */
const CASES = {
  'first-win': [{ golf: [{}] }, { golf: [LOSS, { isSetUp: true }, { isChallenge: true }] }],
  'wins-25': [{ golf: times(20), spider: times(5) }, { golf: times(24) }],
  'wins-250': [{ golf: times(250) }, { golf: times(249) }],
  'every-game': [inGames(NAMES, [{}]), inGames(NAMES.slice(1), times(2))],
  'in-a-row': [{ golf: times(5) }, { golf: [...times(4), LOSS, {}] }],
  comeback: [
    { golf: [{ ...LOSS, deal: 'a' }, { deal: 'a' }] },
    { golf: [{ deal: 'a' }, { ...LOSS, deal: 'a' }] },
  ],
  expert: [{ golf: [{ difficulty: 'expert' }] }, { golf: [{ difficulty: 'hard' }] }],
  'challenges-25': [{ golf: times(25, { isChallenge: true }) }, { golf: times(25) }],
  'first-daily': [{ golf: days(1) }, { golf: days(1, undefined, LOSS) }],
  'streak-7': [
    { golf: days(3), spider: days(4, '2025-02-04') },
    { golf: days(7, undefined, { isOnTime: false }) },
  ],
  'streak-30': [{ golf: days(30) }, { golf: days(29) }],
  'every-daily': [inGames(NAMES, days(1)), { ...inGames(NAMES, days(1)), golf: days(1, '2025-02-02') }],
  'gold-month': [{ golf: days(28, undefined, { isOnTime: false }) }, { golf: days(28, '2025-02-02') }],
  'klondike-draw-3': [{ klondike: [{ rules: { draw: 3 } }] }, { klondike: [{ rules: { passes: 3 } }] }],
  'klondike-quick': [{ klondike: [{ timeMs: 179_000 }] }, { klondike: [{}], golf: [{ timeMs: 1000 }] }],
  'freecell-two-cells': [{ freecell: [{ rules: { cells: 2 } }] }, { freecell: [{ rules: { cells: 3 } }] }],
  'spider-two-suits': [{ spider: [{ rules: { suits: 4 } }] }, { spider: [{}] }],
  'spider-four-suits': [{ spider: [{ rules: { suits: 4 } }] }, { spider: [{ rules: { suits: 2 } }] }],
  'pyramid-one-pass': [{ pyramid: [{ rules: { passes: 1 } }] }, { pyramid: [{ rules: { passes: 10 } }] }],
  'tripeaks-in-a-row': [{ tripeaks: times(3) }, { tripeaks: times(2), golf: times(3) }],
  'golf-five-under': [{ golf: [{ score: -5 }] }, { golf: [{ score: -4 }] }],
};

for (const id of ACHIEVEMENT_IDS.filter((other) => other !== 'unaided')) {
  test(`${id} is earned by just enough`, () => {
    assert.deepEqual(
      CASES[id].map((results) => earnedBy(results).includes(id)),
      [true, false],
    );
  });
}

test('a collection offers only the achievements that its games allow', () => {
  const offered = standingsOf([gameWith('golf', [])]).map(({ id }) => id);
  assert.ok(offered.includes('golf-five-under'));
  assert.deepEqual(
    offered.filter((id) => /^(every|spider|klondike)/.test(id)),
    [],
  );
});

test('the dailies of all games make one streak, and a month earns medals', () => {
  const daysWith = (count) =>
    daysOfAll(
      [gameWith('golf', days(5)), gameWith('spider', days(count - 3, '2025-02-04'))].map(
        ({ progress }) => progress,
      ),
    );
  assert.equal(dailyOn(daysWith(9), '2025-02-10').run, 9);
  const medals = [9, 10, 19, 20, 27, 28].map((count) => progressInMonth(daysWith(count), '2025-02').medal);
  assert.deepEqual(medals, [undefined, 'bronze', 'bronze', 'silver', 'silver', 'gold']);
});
