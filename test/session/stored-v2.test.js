// What version 2 writes into visitors' browsers and links. Never write the fixture anew: add another.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { readLink } from '../../src/core/link.js';
import { engine, verify } from '../../src/games/klondike/engine/game.js';
import { readData } from '../data/index.js';
import { LADDER, SQUANDERED } from '../games/klondike/deals.js';
import { FakeStorage, Page, site, useMockTime } from './page.js';

useMockTime();

const { storage, links, record } = readData('stored-v2');

function resume(attributes, query) {
  const page = site({ urlParam: 'deal' }, new FakeStorage(storage))(attributes, query);
  assert.deepEqual([page.errorCodes, page.startReasons], [[], ['resume']]);
  return page;
}

test("the page's slot resumes, and the replaced game comes back with its clock, undo and redo", () => {
  const page = resume({ deal: LADDER, autoMove: 'aces', scoring: 'vegas' });
  const { theme, showTime } = page.options.current;
  assert.deepEqual([page.game.seed, theme, showTime], ['7', 'dark', false]);
  page.session.undo();
  assert.deepEqual([page.moves, page.stats.balance], ['d t1fC t2fD t2fH t3fS', -32]);
  assert.ok(page.attempt.elapsedMs >= 2000);
  const counts = ['undo', 'redo', 'redo'].map((step) => page.session[step]() && page.game.moveCount);
  assert.deepEqual(counts, [0, 5, 6]);
});

test('a stored choice can be changed and withdrawn', () => {
  const page = resume({ seed: 'daily' }).choose('theme', 'light');
  assert.equal(page.reload().options.current.theme, 'light');
  assert.equal(page.choose('theme', 'felt').reload().options.current.theme, 'felt');
});

test("the link's slot resumes in its pause", () => {
  const page = resume({ seed: 1 }, { deal: '1-3v3-s42-qqxurx' });
  assert.deepEqual([page.moves, page.session.isPaused, page.attempt.elapsedMs], ['d', true, 1500]);
});

test("the day's slot resumes, and the days stand", () => {
  const page = resume({ seed: 'daily' });
  assert.equal(page.moves, 'd d');
  assert.deepEqual(page.statistics.daily, {
    today: '2025-03-10',
    run: 2,
    bestRun: 2,
    days: { '2025-03-01': 'won', '2025-03-08': 'won', '2025-03-09': 'won', '2025-03-10': 'begun' },
  });
  assert.deepEqual([page.stats.played, page.stats.won], [4, 3]);
});

test('the statistics join summed and recent games', () => {
  assert.equal(resume({ seed: 'many', draw: 3 }).stats.played, 260);
});

test('the game that was finishing is won', () => {
  assert.equal(resume({ deal: LADDER, scoring: 'time-and-moves' }).heard('win').length, 1);
});

for (const { link, ...expected } of links) {
  test(`the link ${link} opens`, () => {
    const { game, day } = readLink(engine, link);
    assert.deepEqual({ day, seed: game.seed, deal: game.deal, rules: game.rules }, expected);
  });
}

test('the record verifies, and loads with its day', () => {
  assert.equal(verify(record).status, 'won');
  assert.deepEqual(new Page().load(record).attempt.toRecord(), { ...record, day: '2025-03-09' });
});

describe('the optional fields that were added to version 2', () => {
  const { storage, exported } = readData('stored-v2-additions');
  const PAGE = { deal: LADDER, autoMove: 'off' };

  for (const [way, fill] of Object.entries({
    'open from storage': () => new FakeStorage(storage),
    'are imported': () => site()(PAGE).importData(exported).storage,
  })) {
    test(way, () => {
      const open = site({}, fill());
      const page = open(PAGE);
      const { played, won, streak } = page.stats;
      assert.deepEqual([page.errorCodes, played, won, streak], [[], 203, 202, 201]);
      assert.deepEqual([page.game.moveCount, page.attempt.isReplay, page.unfinished], [5, true, []]);
      const themes = [page, open({ ...PAGE, theme: 'light' })].map(({ options }) => options.current.theme);
      assert.deepEqual(themes, ['dark', 'contrast']);
      const vegas = open({ ...SQUANDERED, scoring: 'vegas' });
      assert.deepEqual([vegas.game.status, vegas.stats.bestScore], ['lost', -52]);
    });
  }
});
