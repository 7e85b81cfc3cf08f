import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { Game } from '../../src/games/klondike/engine/index.ts';
import { solve } from '../../src/games/klondike/solver/index.ts';
import { startLeaderboard } from './leaderboard-server.js';

const DAY = '2031-03-09';
const NOON = `${DAY}T12:00Z`;

/** Once through the stock and back, in draw 1: 25 moves that change nothing. */
const DETOUR = [...Array(24).fill('d'), 'r'];

async function winOf({ seed, rules }, opening = []) {
  const start = Game.start({ seed, ...rules });
  const moves = [...opening, ...(await solve(start)).moves];
  return { ...moves.reduce((game, move) => game.play(move), start).toRecord(), id: randomUUID() };
}

async function setUp(test) {
  const server = await startLeaderboard(test, NOON);
  const deal = await server.today();
  return { ...server, deal, record: await winOf(deal) };
}

async function assertRefused(reply, status, code) {
  const found = await reply;
  assert.deepEqual([found.status, found.code], [status, code], found.message);
}

describe('the leaderboard over HTTP', () => {
  it('ranks by the moves that it counted, and ties by arrival', async (test) => {
    const { enter, today, deal, record } = await setUp(test);
    const slow = { ...(await winOf(deal, DETOUR)), score: 99_999, moveCount: 1, elapsedMs: 1 };
    assert.equal((await enter(DAY, 'Slow', slow)).place, 1);
    assert.equal((await enter(DAY, ' Quick ', record)).place, 1);

    const { score, moveCount } = Game.fromRecord(record);
    assert.deepEqual((await today()).wins, [
      { name: 'Quick', moveCount, score },
      { name: 'Slow', moveCount: moveCount + 25, score },
    ]);

    const lastTwoSwapped = [...record.moves.slice(0, -2), ...record.moves.slice(-2).reverse()];
    assert.equal((await enter(DAY, 'Tied', { ...record, id: 'tied', moves: lastTwoSwapped })).place, 2);
  });

  it('refuses forged and unwon records', async (test) => {
    const { enter, today, deal, record } = await setUp(test);
    const otherWin = await winOf({ seed: '1' });
    const forgeries = [
      ['not-won', { ...record, moves: record.moves.slice(0, -1), status: 'won' }],
      ['illegal-move', { ...record, moves: record.moves.slice(-52) }],
      ['mismatch', otherWin],
      ['mismatch', { ...otherWin, seed: deal.seed }],
      ['mismatch', { ...record, rules: { ...deal.rules, scoring: 'none' } }],
      ['mismatch', { ...record, rules: { ...deal.rules, penalties: ['time'] }, elapsedMs: 30_000 }],
      ['mismatch', { ...record, rules: { ...deal.rules, passes: 99 } }],
      ['bad-record', { ...record, version: 2 }],
      ['bad-record', { ...record, id: undefined }],
      ['bad-record', null],
    ];
    for (const [code, forgery] of forgeries) await assertRefused(enter(DAY, 'Forger', forgery), 422, code);
    assert.deepEqual((await today()).wins, []);
  });

  it('refuses a repeat, also under a new id or spelling, or sent at the same moment', async (test) => {
    const { enter, today, deal, record } = await setUp(test);
    const replies = await Promise.all(['a', 'b', 'c'].map((name) => enter(DAY, name, record)));
    assert.deepEqual(replies.map(({ status }) => status).sort(), [201, 409, 409]);

    const repeats = [
      { ...record, id: 'new', elapsedMs: 5 },
      { ...record, id: 'respelled', seed: null, moves: record.moves.join(',\n').toUpperCase() },
      { ...(await winOf(deal, DETOUR)), id: record.id },
    ];
    for (const repeat of repeats) await assertRefused(enter(DAY, 'Copier', repeat), 409, 'repeated');
    assert.equal((await today()).wins.length, 1);
  });

  it('refuses an oversized or malformed entry, and serves on', async (test) => {
    const { send, enter, record } = await setUp(test);
    const padded = JSON.stringify({ name: 'Big', record, padding: 'x'.repeat(1_000_000) });
    await assertRefused(send(DAY, padded), 413, 'too-large');
    await assertRefused(send(DAY, new Blob([padded]).stream()), 413, 'too-large');
    await assertRefused(send(DAY, '{"name":'), 400, 'bad-request');
    await assertRefused(send(DAY, 'null'), 422, 'bad-name');
    await assertRefused(
      send(DAY, JSON.stringify({ name: 'Form', record }), 'text/plain'),
      415,
      'bad-request',
    );
    assert.equal((await enter(DAY, 'Fine', record)).status, 201);
  });

  it('refuses a bad name without using up the win', async (test) => {
    const { enter, record } = await setUp(test);
    for (const name of ['', '  ', '\u200b', 'x'.repeat(25), 'two\nlines', '\u202eflipped', 7]) {
      await assertRefused(enter(DAY, name, record), 422, 'bad-name');
    }
    assert.equal((await enter(DAY, '🃏'.repeat(24), record)).status, 201);
  });

  it("starts afresh at midnight, and takes the last day's wins for an hour", async (test) => {
    const { clock, enter, today, record } = await setUp(test);
    await assertRefused(enter('2031-03-10', 'Early', record), 410, 'closed');
    clock.time = '2031-03-10T00:59Z';
    await assertRefused(enter('2031-03-10', 'Stale', record), 422, 'mismatch');
    assert.equal((await enter(DAY, 'Late', record)).status, 201);
    const { day, wins } = await today();
    assert.deepEqual([day, wins], ['2031-03-10', []]);
    clock.time = '2031-03-10T01:00Z';
    await assertRefused(enter(DAY, 'Too late', record), 410, 'closed');
  });

  it('counts days in the time zone that it is given', async (test) => {
    const { today } = await startLeaderboard(test, NOON, 'Pacific/Auckland');
    assert.equal((await today()).day, '2031-03-10');
  });

  it("deals another seed when the date's own cannot be won", async (test) => {
    const day = '2031-01-01';
    assert.equal((await solve(Game.start({ seed: day }))).verdict, 'unwinnable');
    const { today, enter } = await startLeaderboard(test, `${day}T12:00Z`);
    const deal = await today();
    assert.match(deal.seed, new RegExp(`^${day}-\\d+$`));
    assert.equal((await enter(day, 'Winner', await winOf(deal))).status, 201);
  });

  it('serves no file but those of its page', async (test) => {
    const { origin } = await startLeaderboard(test, NOON);
    for (const path of ['/server.js', '/package.json', `/api/wins/${DAY}`]) {
      assert.equal((await fetch(origin + path)).status, 404, path);
    }
  });
});

describe("the leaderboard's start script", () => {
  const command = ['--import=tsx', '--import=./test/demo/source-entries.js', 'demo/leaderboard/start.js'];
  const withSettings = (settings) => ({ env: { ...process.env, HOST: '', PORT: '0', ...settings } });

  it('listens on loopback', async (test) => {
    const child = spawn(process.execPath, command, withSettings({}));
    test.after(() => child.kill());
    const [url] = String(await once(child.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:\d+\//);
    assert.match(await (await fetch(url)).text(), /<klondike-game/);
  });

  it('names a time zone that it does not know', () => {
    const { status, stderr } = spawnSync(process.execPath, command, withSettings({ TIME_ZONE: 'Nowhere' }));
    assert.equal(status, 1);
    assert.match(String(stderr), /could not start.*Nowhere/);
  });
});
