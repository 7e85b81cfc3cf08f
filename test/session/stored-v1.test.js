// What version 1 wrote into visitors' browsers and links. Never write the fixture anew: add another.
import { engine } from '../../src/games/klondike/engine/game.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verify } from '../../src/games/klondike/engine/index.js';
import { gameFromLink } from '../../src/core/link.js';
import { readData } from '../data/index.js';
import { LADDER } from '../games/klondike/deals.js';
import { FakeStorage, Page, site, useMockTime } from './page.js';

useMockTime();

const { storage, links, record } = readData('stored-v1');
const VEGAS = { deal: LADDER, autoMove: 'aces', scoring: 'vegas', urlParam: 'deal' };
const DAILY = { seed: 'daily', winnable: true };

function resume(attributes, query) {
  const page = site({}, new FakeStorage(storage))(attributes, query);
  assert.deepEqual([page.errorCodes, page.startReasons], [[], ['resume']]);
  return page;
}

test('the game resumes, and the displaced one comes back with its clock, undo and redo', () => {
  const page = resume(VEGAS);
  const { session } = page;
  assert.deepEqual([page.game.seed, page.game.rules.draw], ['7', 3]);
  session.undo();
  assert.equal(page.moves, 'd t1fC t2fD t2fH t3fS');
  assert.deepEqual([page.round.elapsedMs, page.round.toRecord().undosUsed], [5205, 2]);
  assert.deepEqual([page.stats.played, page.stats.balance], [1, -32]);
  const counts = ['undo', 'redo', 'redo', 'redo'].map((step) => session[step]() && page.game.moveCount);
  assert.deepEqual(counts, [0, 5, 6, 7]);
});

test('the choices hold', () => {
  const { theme, showTime, draw } = resume(VEGAS).options.current;
  assert.deepEqual([theme, showTime, draw], ['dark', false, 3]);
});

test('the daily win stands, in statistics that join summed and recent games', () => {
  const page = resume(DAILY);
  assert.deepEqual([page.game.status, page.round.day], ['won', '2025-03-10']);
  assert.deepEqual(page.statistics.daily, { isWon: true, run: 1 });
  assert.deepEqual(page.stats, {
    played: 41,
    won: 13,
    streak: 3,
    bestStreak: 4,
    bestScore: 715,
    bestTimeMs: 95_000,
    fewestMoves: 104,
    balance: 0,
  });
});

test('a replay of that win is not told again, and under another id is known as the same deal', () => {
  const page = resume(DAILY);
  const replay = (id) =>
    page.load({ ...record, id, moves: record.moves.slice(0, -1) }).play(record.moves.at(-1));
  assert.deepEqual(replay(record.id).heard('win'), []);
  assert.equal(page.statistics.comparisonOf(replay('another').round).earlier.id, record.id);
});

test('a lesson resumes at the moves that were set up', () => {
  const page = resume({ deal: LADDER, setupMoves: 't1fC', draw: 3, scoring: 'vegas' });
  assert.deepEqual([page.moves, page.session.canUndo], ['t1fC', false]);
});

test('a link that was opened is still known', () => {
  assert.equal(resume(VEGAS, { deal: links[0].link }).game.seed, '7');
});

for (const { link, ...expected } of links) {
  test(`the link ${link} opens`, () => {
    const { seed, deal, rules } = gameFromLink(engine, link);
    assert.deepEqual({ seed, deal, rules }, expected);
  });
}

test('the record verifies and loads', () => {
  const { status, score } = verify(record, { seed: '2025-03-10', draw: 1 });
  assert.deepEqual([status, score], ['won', 645]);
  assert.deepEqual(new Page().load(record).round.toRecord(), record);
});
