// What version 1 wrote into visitors' browsers and links. Never write the fixture anew: add another.
import { engine } from '../../src/games/klondike/engine/game.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verify } from '../../src/games/klondike/engine/index.js';
import { linkTo, readLink } from '../../src/core/link.js';
import { readData } from '../data/index.js';
import { LADDER } from '../games/klondike/deals.js';
import { FakeStorage, Page, site, useMockTime } from './page.js';

const gameFromLink = (...given) => readLink(...given).game;

useMockTime();

const { storage, links, record } = readData('stored-v1');
const VEGAS = { deal: LADDER, autoMove: 'aces', scoring: 'vegas', urlParam: 'deal' };
const DAILY = { seed: 'daily', winnable: true };

/** Twice: the second visit finds only what the first has written anew. */
async function resume(attributes, items = storage) {
  const open = site({}, new FakeStorage(items));
  await open(attributes).dealt();
  const page = open(attributes);
  await page.dealt();
  assert.deepEqual(
    page.storage.names().filter((name) => name in items),
    [],
  );
  assert.deepEqual([page.errorCodes, page.startReasons], [[], ['resume']]);
  return page;
}

test('the game resumes, and the displaced one comes back with its clock, undo and redo', async () => {
  const page = await resume(VEGAS);
  const { session } = page;
  assert.deepEqual([page.game.seed, page.game.rules.draw], ['7', 3]);
  session.undo();
  assert.equal(page.moves, 'd t1fC t2fD t2fH t3fS');
  assert.deepEqual([page.attempt.elapsedMs, page.attempt.toRecord().undosUsed], [5205, 2]);
  assert.deepEqual([page.stats.played, page.stats.balance], [1, -32]);
  const counts = ['undo', 'redo', 'redo', 'redo'].map((step) => session[step]() && page.game.moveCount);
  assert.deepEqual(counts, [0, 5, 6, 7]);
});

test('the choices hold', async () => {
  const { theme, showTime, draw } = (await resume(VEGAS)).options.current;
  assert.deepEqual([theme, showTime, draw], ['dark', false, 3]);
});

test('the daily win stands, in statistics that join summed and recent games', async () => {
  const page = await resume(DAILY);
  assert.deepEqual([page.game.status, page.attempt.day], ['won', '2025-03-10']);
  assert.deepEqual(page.statistics.daily, {
    today: '2025-03-10',
    run: 1,
    bestRun: 1,
    days: { '2025-03-10': 'won' },
  });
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

test('a replay of that win is not told again, and under another id is known as the same deal', async () => {
  const page = await resume(DAILY);
  const replay = (id) =>
    page.load({ ...record, id, moves: record.moves.slice(0, -1) }).play(record.moves.at(-1));
  assert.deepEqual(replay(record.id).heard('win'), []);
  assert.equal(page.statistics.comparisonOf(replay('another').attempt).earlier.id, record.id);
});

test('a lesson resumes at the moves that were set up', async () => {
  const page = await resume({ deal: LADDER, setupMoves: 't1fC', draw: 3, scoring: 'vegas' });
  assert.deepEqual([page.moves, page.session.canUndo], ['t1fC', false]);
});

/** The fixture with one of its items changed. */
function changed(name, change) {
  const item = JSON.parse(storage[`klondike:k:${name}`]);
  change(item);
  return { ...storage, [`klondike:k:${name}`]: JSON.stringify(item) };
}

test('a long run goes on', async () => {
  const page = await resume(
    VEGAS,
    changed('stats', ({ daily }) => Object.assign(daily, { day: '2025-03-09', run: 400 })),
  );
  page.load({ ...record, id: 'new', moves: record.moves.slice(0, -1) }).play(record.moves.at(-1));
  assert.deepEqual([page.statistics.daily.run, page.statistics.daily.days['2024-02-04']], [401, 'won']);
});

test('one setting that is unknown costs no other', async () => {
  const items = changed('settings', ({ choices }) => {
    Object.assign(choices, { confetti: { value: true, page: false }, tap: { value: 'hover', page: 'move' } });
  });
  assert.equal((await resume(VEGAS, items)).options.current.theme, 'dark');
});

test("a link's game goes on, although it lay on the page's table", () => {
  const items = changed('game', ({ tables: [table] }) =>
    Object.assign(table, { round: table.displaced, displaced: null }),
  );
  const deal = linkTo(engine, engine.start({ deal: LADDER, scoring: 'vegas' }));
  assert.equal(site({}, new FakeStorage(items))(VEGAS, { deal }).game.moveCount, 5);
});

test("yesterday's unfinished daily, and a game whose page is gone, are offered", () => {
  const items = changed('game', ({ tables: [, daily] }) => {
    daily.displaced = {
      ...daily.round,
      moveCount: 0,
      record: { ...record, id: 'old', seed: '2025-03-09', deal: undefined, moves: [] },
      day: '2025-03-09',
    };
    daily.displaced.record.deal = engine.dealFromSeed('2025-03-09');
  });
  const page = site({}, new FakeStorage(items))({ seed: 1 }).play('d');
  assert.deepEqual(page.unfinishedSeeds, [null, '2025-03-09']);
  assert.equal(page.statistics.daily.days['2025-03-09'], 'begun');
});

test('what went on under a second name is taken in, and the unreadable first is kept', async () => {
  const items = { ...storage, 'klondike:k:game': 'broken', 'klondike:k:game-2': storage['klondike:k:game'] };
  const page = await resume(VEGAS, items);
  assert.deepEqual([page.game.seed, page.storage.getItem('klondike:k:unreadable.game')], ['7', 'broken']);
});

test('on a full disk it all stays where it is, and opens', () => {
  const full = Object.assign(new FakeStorage(storage), { isFull: true });
  const page = site({}, full)(VEGAS);
  assert.deepEqual([page.game.seed, page.options.current.theme, full.items], ['7', 'dark', storage]);
});

test('a migration that was cut short is repeated, and counts nothing twice', async () => {
  const page = (await resume(VEGAS)).play('d');
  const again = site({}, new FakeStorage({ ...page.storage.items, ...storage }))(VEGAS);
  assert.deepEqual([again.moves, again.stats], ['d', page.stats]);
  assert.equal(again.statistics.statsUnder(record.rules).played, 41);
});

test('a link with no move opens, although it lay over a game', () => {
  const deal = linkTo(engine, engine.start({ ...VEGAS, deal: undefined, seed: '7', draw: 3 }));
  const page = site({}, new FakeStorage(storage))(VEGAS, { deal });
  assert.deepEqual([page.game.seed, page.unfinishedSeeds], ['7', [null]]);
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
  assert.deepEqual(new Page().load(record).attempt.toRecord(), { ...record, day: '2025-03-10' });
});
