import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { addDays } from '../../src/core/day.js';
import { dailyOn } from '../../src/session/statistics/days.js';
import { statsOf } from '../../src/session/statistics/results.js';
import { SavedResults } from '../../src/session/storage/saved-results.js';
import { StoredItems } from '../../src/session/storage/stored-items.js';
import { Disk } from './disk.js';
import { FakeStorage } from './page.js';

const RULES = ['1 standard unlimited', '3 vegas 3'];
const isMoney = (rules) => rules.includes('vegas');
const kindUnder = (rules) => (isMoney(rules) ? 'money' : 'points');

function logIn(storage) {
  return new SavedResults(new StoredItems(storage, 'k:'), kindUnder, () => false);
}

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
function play(log, games) {
  for (const game of games) {
    log.add({ ...game, result: 'open' });
    log.add(game);
  }
  return log;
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

function assertCounts(log, games) {
  for (const rules of RULES)
    assert.deepEqual(statsOf(log.all, rules, kindUnder), expectedStats(games, rules));
}

test('summing up old games changes no figure', () => {
  const kinds = fc.tuple(fc.constantFrom('won', 'won', 'lost', 'open'), fc.constantFrom(...RULES));
  const property = fc.property(fc.array(kinds, { minLength: 240, maxLength: 500, size: 'max' }), (list) => {
    const storage = new FakeStorage();
    const games = list.map((kind, number) => entry(number, ...kind));
    play(logIn(storage), games);
    assertCounts(logIn(storage), games);
  });
  fc.assert(property, { seed: 1, numRuns: 3 });
});

test('10,000 daily games are all counted, with 200 more left open, in under 125,000 characters', () => {
  const storage = new FakeStorage();
  const games = history(10_000).map((game, index) => ({
    ...game,
    day: addDays('2025-01-01', index),
    isOnTime: true,
  }));
  const log = logIn(storage);
  const open = Array.from({ length: 200 }, (_, index) => ({
    ...entry(20_000 + index, 'open'),
    day: '2024-01-01',
    isOnTime: true,
  }));
  log.add(...open);
  for (let start = 0; start < games.length; start += 100) log.add(...games.slice(start, start + 100));
  log.add(...history(10_049).slice(10_000));
  assertCounts(logIn(storage), [...open, ...history(10_049)]);
  const { length } = Object.entries(storage.items).join();
  assert.ok(length < 125_000, `${length} characters`);
  assert.equal(dailyOn(log.all.days, games.at(-1).day).run, 4);
});

test('a game left open while 300 others are played still counts once', () => {
  const win = entry(999, 'won');
  const log = logIn(new FakeStorage());
  log.add({ ...win, result: 'open' });
  assertCounts(play(log, [...history(300), win]), [...history(300), win]);
});

test('a win is never taken back', () => {
  const log = play(logIn(new FakeStorage()), [entry(1, 'won'), entry(1, 'lost')]);
  assertCounts(log, [entry(1, 'won')]);
});

test('tabs that write and sum up at one moment lose no game and count none twice', () => {
  const turns = fc.array(fc.tuple(fc.nat(2), fc.boolean()), { minLength: 90, maxLength: 90 });
  const property = fc.property(turns, (list) => {
    const disk = new Disk();
    logIn(disk.view()).add(...history(230));
    const tabs = [0, 1, 2].map(() => disk.view()).map((view) => ({ view, log: logIn(view) }));
    const games = history(230 + list.length);
    for (const [index, [number, hears]] of list.entries()) {
      const { view, log } = tabs[number];
      if (hears) view.deliver(() => log.refresh());
      play(log, [games[230 + index]]);
    }
    const { played, won } = statsOf(logIn(disk.view()).all, RULES[0], kindUnder);
    const expected = expectedStats(games, RULES[0]);
    assert.deepEqual([played, won], [expected.played, expected.won]);
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
});

test('a reset holds against a tab that has not heard of it', () => {
  const disk = new Disk();
  play(logIn(disk.view()), history(20));
  const [first, second] = [logIn(disk.view()), logIn(disk.view())];
  first.reset();
  play(second, [entry(50, 'won')]);
  assertCounts(logIn(disk.view()), [entry(50, 'won')]);
});
