// The results of several devices over many games, without the cost of playing them.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { statsOf } from '../../src/session/statistics/results.js';
import { SavedResults } from '../../src/session/storage/saved-results.js';
import { StoredItems } from '../../src/session/storage/stored-items.js';
import { FakeStorage, Page, useMockTime, wait } from './page.js';

useMockTime();

const RULES = '1 standard unlimited';
const kindUnder = () => 'points';
const copyOf = (value) => JSON.parse(JSON.stringify(value));
const sizeOf = ({ logs }) => JSON.stringify(logs).length;
const statsIn = ({ all }) => statsOf(all, RULES, kindUnder);

/** With an empty prefix, this is a visit without `storage-key`. */
const device = (prefix = 'k:') =>
  new SavedResults(new StoredItems(new FakeStorage(), prefix), kindUnder, () => false);

let gameCount = 0;

function play(results, outcomes) {
  const entries = outcomes.map((result) => {
    const id = String(++gameCount).padStart(21, '0');
    return { id, rules: RULES, deal: 'abcdefg', result, score: 600, timeMs: 90_000, moves: 120, home: 52 };
  });
  results.add(...entries);
  wait(entries.length);
  return results;
}

const wins = (count) => Array(count).fill('won');

function take(results, other) {
  results.merge(copyOf(other.logs));
  return results;
}

describe('streaks follow the order of the games on all devices', () => {
  function playInTurns({ turns, syncEvery, gameOfB }) {
    const [a, b] = [device(), device()];
    for (let turn = 1; turn <= turns; turn++) {
      play(a, wins(5));
      play(b, gameOfB);
      if (turn % syncEvery === 0) take(a, take(b, a));
    }
    assert.deepEqual(statsIn(a), statsIn(b));
    return statsIn(a);
  }

  for (const [turns, syncEvery] of [
    [60, 1],
    [90, 90],
    [300, 10],
  ]) {
    test(`over ${turns} turns, with a sync every ${syncEvery}`, () => {
      const broken = playInTurns({ turns, syncEvery, gameOfB: ['won', 'lost'] });
      const unbroken = playInTurns({ turns, syncEvery, gameOfB: wins(5) });
      assert.deepEqual([broken.streak, broken.bestStreak], [0, 6]);
      assert.deepEqual([unbroken.streak, unbroken.bestStreak], [turns * 10, turns * 10]);
    });
  }
});

describe('the size of the results levels off', () => {
  test('in one long visit without a key', () => {
    const visit = device('');
    const sizes = [0, 1].map(() => {
      for (let batch = 0; batch < 70; batch++) play(visit, wins(100));
      return sizeOf(visit);
    });
    assert.ok(sizes[1] < sizes[0] + 100, `${sizes}`);
    assert.equal(statsIn(take(device(), visit)).bestStreak, 14_000);
  });

  for (const [visits, games] of [
    [130, 1],
    [130, 100],
  ]) {
    test(`over ${visits} visits of ${games} games without a key, and every game counts once`, () => {
      const first = play(device(''), wins(games));
      let last = first;
      for (let visit = 1; visit < visits; visit++) last = play(take(device(''), last), wins(games));
      const { played, bestStreak } = statsIn(take(last, first));
      assert.deepEqual([played, bestStreak], [visits * games, visits * games]);
      assert.ok(sizeOf(last) < 130_000 && Object.keys(last.logs).length <= 102, `${sizeOf(last)}`);
    });
  }
});

describe('a retired device', () => {
  /** Seven later visits of 50 wins retire a phone with a loss and 9 wins. */
  function retired() {
    const phone = play(device(), ['lost', ...wins(9)]);
    let last = phone;
    for (let visit = 0; visit < 7; visit++) last = play(take(device(''), last), wins(50));
    assert.equal(Object.keys(phone.logs)[0] in last.logs, false);
    return { phone, last };
  }

  test('counts its old and new games once when it comes back', () => {
    const { phone, last } = retired();
    take(last, play(phone, wins(3)));
    take(last, play(take(phone, last), wins(2)));
    for (const results of [phone, last]) {
      const { played, streak } = statsIn(results);
      assert.deepEqual([played, streak], [365, 364]);
    }
  });

  test('stays erased after a reset', () => {
    const { phone, last } = retired();
    const before = { logs: copyOf(last.logs) };
    last.reset();
    assert.deepEqual(
      [statsIn(take(take(last, before), phone)).played, statsIn(take(phone, last)).played],
      [0, 0],
    );
  });

  test('counts once when two devices have each retired it', () => {
    const { last } = retired();
    const [a, b] = [2, 3].map((visits) => {
      let next = last;
      for (let visit = 0; visit < visits; visit++) next = play(take(device(''), next), wins(50));
      return next;
    });
    assert.deepEqual([statsIn(take(a, b)).played, statsIn(take(b, a)).played], [610, 610]);
  });

  test('is added to the archive of a history that was never synced', () => {
    assert.equal(statsIn(take(retired().last, retired().last)).played, 720);
  });

  test('is in data that `importData` takes', () => {
    const data = {
      format: 'klondike-data',
      version: 1,
      tables: [],
      choices: {},
      results: retired().last.logs,
    };
    assert.equal(new Page().importData(data).stats.played, 360);
  });
});
