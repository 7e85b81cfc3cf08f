import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import * as results from '../../src/session/statistics/results.js';

const { afterReset, areResults, NO_RESULTS, withWin } = results;
const isMoney = (rules) => rules.includes('vegas');
const [merged, statsOf, withEntry] = [results.merged, results.statsOf, results.withEntry].map(
  (use) => (a, b) => use(a, b, isMoney),
);

const RULES = ['1 standard unlimited', '3 vegas 3'];

const entry = (number, result, rules = RULES[0]) => ({
  id: String(number).padStart(21, '0'),
  rules,
  deal: 'abcdefg',
  result,
  score: ((number * 37) % 260) - 52,
  timeMs: 60_000 + ((number * 7919) % 500_000),
  moves: 80 + ((number * 13) % 200),
  home: result === 'won' ? 52 : 7,
});

/** As play does it: open from the first move, then won or lost. */
function withGame(ledger, game) {
  const next = withEntry(withEntry(ledger, { ...game, result: 'open' }), game);
  return game.result === 'won' ? withWin(next, game.id, null) : next;
}

const history = (length) =>
  Array.from({ length }, (_, number) => entry(number, number % 7 < 4 ? 'won' : 'lost', RULES[number % 2]));

/** The statistics worked out from a full list of games. */
function expectedStats(allGames, rules) {
  const games = allGames.filter((game) => game.rules === rules);
  const wins = games.filter(({ result }) => result === 'won');
  const outcomes = games.map(({ result }) => result[0]).join('');
  const streaks = outcomes.replaceAll('o', '').split('l');
  const best = (pick, list, field) => (list.length ? pick(...list.map((game) => game[field])) : null);
  const isVegas = rules === RULES[1];
  return {
    played: games.length,
    won: wins.length,
    streak: streaks.at(-1).length,
    bestStreak: best(Math.max, streaks, 'length'),
    bestScore: best(Math.max, isVegas ? games.filter(({ result }) => result !== 'open') : wins, 'score'),
    bestTimeMs: best(Math.min, wins, 'timeMs'),
    fewestMoves: best(Math.min, wins, 'moves'),
    balance: isVegas ? games.reduce((sum, { score }) => sum + score, 0) : 0,
  };
}

function assertCounts(ledger, games) {
  for (const rules of RULES) assert.deepEqual(statsOf(ledger, rules), expectedStats(games, rules));
}

test('summing up old games changes no figure', () => {
  const kinds = fc.tuple(fc.constantFrom('won', 'won', 'lost', 'open'), fc.constantFrom(...RULES));
  const property = fc.property(fc.array(kinds, { maxLength: 500, size: 'max' }), (list) => {
    const games = list.map((kind, number) => entry(number, ...kind));
    assertCounts(games.reduce(withGame, NO_RESULTS), games);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('10,000 games are all counted, in under 40 KB', () => {
  const games = history(10_000);
  const ledger = games.reduce(withGame, NO_RESULTS);
  assertCounts(ledger, games);
  const text = JSON.stringify(ledger);
  assert.ok(text.length < 40_000, `${text.length} characters`);
  assert.ok(areResults(JSON.parse(text)));
});

test('a game left open while 300 others are played still counts once', () => {
  const win = entry(999, 'won');
  const ledger = history(300).reduce(withGame, withEntry(NO_RESULTS, { ...win, result: 'open' }));
  assertCounts(withGame(ledger, win), [...history(300), win]);
});

test('a win is never taken back', () => {
  const ledger = withGame(NO_RESULTS, entry(1, 'won'));
  assert.equal(withEntry(ledger, entry(1, 'lost')), ledger);
});

describe('of two writes at one moment', () => {
  for (const length of [0, 5, 200, 450]) {
    const [mine, theirs] = [entry(1000, 'won'), entry(1001, 'open', RULES[1])];
    const base = () => withEntry(history(length).reduce(withGame, NO_RESULTS), { ...mine, result: 'open' });

    test(`an overwritten win is put back, after ${length} games`, () => {
      const held = withWin(withEntry(base(), mine), mine.id, '2025-03-10');
      const ledger = merged(withEntry(base(), theirs), held);
      assertCounts(ledger, [...history(length), mine, theirs]);
      assert.deepEqual([ledger.wonIds.at(-1), ledger.daily], [mine.id, { day: '2025-03-10', run: 1 }]);
      assert.equal(merged(ledger, held), ledger);
    });

    test(`an overwritten new game is put back, after ${length} games`, () => {
      const ledger = merged(withGame(base(), mine), withEntry(base(), theirs));
      assertCounts(ledger, [...history(length), mine, theirs]);
    });
  }
});

test('a tab that has slept puts back nothing that was summed up or reset since', () => {
  const games = history(700);
  for (const [sleptAt, wokeAt] of [
    [3, 700],
    [150, 210],
    [300, 301],
    [300, 390],
    [300, 490],
    [300, 700],
  ]) {
    const held = games.slice(0, sleptAt).reduce(withGame, NO_RESULTS);
    const stored = games.slice(sleptAt, wokeAt).reduce(withGame, held);
    assertCounts(merged(stored, held), games.slice(0, wokeAt));
    assertCounts(merged(afterReset(stored), held), []);
  }
});
