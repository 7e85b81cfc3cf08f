import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Game } from '../../src/games/klondike/engine/index.ts';
import { solve } from '../../src/games/klondike/solver/index.ts';
import { assertRefused, DAY, DETOUR, startSite, winOf } from './leaderboard-server.js';

async function setUp(test, options) {
  const site = await startSite(test, options);
  const deal = await site.today();
  return { ...site, deal, record: await winOf(deal) };
}

const ownPlace = ({ wins }) => wins.find(({ isOwn }) => isOwn)?.place;
const names = ({ wins }) => wins.map(({ name }) => name);

describe("the daily site's board", () => {
  it('ranks by the moves that it counted, and ties by arrival', async (test) => {
    const { enter, today, deal, record } = await setUp(test);
    const slow = { ...(await winOf(deal, DETOUR)), score: 99_999, moveCount: 1, elapsedMs: 1 };
    assert.equal(ownPlace(await enter(DAY, 'Slow', slow)), 1);
    assert.equal(ownPlace(await enter(DAY, ' Quick ', record)), 1);

    const { score, moveCount } = Game.fromRecord(record);
    assert.deepEqual((await today()).wins, [
      { place: 1, name: 'Quick', moveCount, score, isOwn: false },
      { place: 2, name: 'Slow', moveCount: moveCount + 25, score, isOwn: false },
    ]);

    const lastTwoSwapped = [...record.moves.slice(0, -2), ...record.moves.slice(-2).reverse()];
    assert.equal(ownPlace(await enter(DAY, 'Tied', { ...record, id: 'tied', moves: lastTwoSwapped })), 2);
  });

  it('has a deal and a board of its own for each game', async (test) => {
    const { ask, send, record: klondikeWin } = await setUp(test);
    const enter = (game, record) =>
      send(`days/${DAY}/wins?game=${game}`, JSON.stringify({ name: game, record }));
    for (const game of ['freecell', 'spider', 'pyramid', 'tripeaks', 'golf']) {
      const record = await winOf(await ask(`today?game=${game}`));
      await assertRefused(enter(game, klondikeWin), 422, 'bad-record');
      assert.deepEqual(names(await enter(game, record)), [game]);
    }
    assert.deepEqual(names(await ask('today')), []);
    await assertRefused(ask('today?game=chess'), 404, 'no-game');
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
      ['bad-record', { ...record, version: 3 }],
      ['bad-record', { ...record, id: undefined }],
      ['bad-record', null],
    ];
    for (const [code, forgery] of forgeries) await assertRefused(enter(DAY, 'Forger', forgery), 422, code);
    assert.deepEqual((await today()).wins, []);
  });

  it('enters a game once, and answers a retry as it did the first time, even after closing', async (test) => {
    const { clock, enter, record } = await setUp(test);
    const replies = await Promise.all([1, 2, 3].map(() => enter(DAY, 'Eager', record)));
    assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 200, 201]);
    assert.deepEqual(replies.map(ownPlace), [1, 1, 1]);

    clock.time = '2031-03-11T12:00Z';
    const late = await enter(DAY, 'Renamed', record);
    assert.deepEqual([late.status, names(late), ownPlace(late)], [200, ['Eager'], 1]);
  });

  it('refuses a copy under a new id or spelling, and other moves under the same id', async (test) => {
    const { enter, today, deal, record } = await setUp(test);
    await enter(DAY, 'First', record);
    const repeats = [
      { ...record, id: 'new', elapsedMs: 5 },
      { ...record, id: 'respelled', seed: null, moves: record.moves.join(',\n').toUpperCase() },
      { ...(await winOf(deal, DETOUR)), id: record.id },
    ];
    for (const repeat of repeats) await assertRefused(enter(DAY, 'Copier', repeat), 409, 'repeated');
    assert.deepEqual(names(await today()), ['First']);
  });

  it('takes the same moves from two readers in a short game', async (test) => {
    const { ask, send } = await startSite(test);
    const record = await winOf(await ask('today?game=golf'));
    const enter = (name) =>
      send(`days/${DAY}/wins?game=golf`, JSON.stringify({ name, record: { ...record, id: name } }));
    await enter('Ada');
    assert.deepEqual([(await enter('Ada')).status, names(await enter('Bo'))], [200, ['Ada', 'Bo']]);
  });

  it('refuses a win when the day is full', async (test) => {
    const { enter, deal, record } = await setUp(test, { limits: { winsPerDay: 1 } });
    assert.equal((await enter(DAY, 'First', record)).status, 201);
    await assertRefused(enter(DAY, 'Second', await winOf(deal, DETOUR)), 409, 'full');
  });

  it('refuses an oversized or malformed entry, and serves on', async (test) => {
    const { send, enter, record } = await setUp(test);
    const path = `days/${DAY}/wins`;
    const padded = JSON.stringify({ name: 'Big', record, padding: 'x'.repeat(1_000_000) });
    await assertRefused(send(path, padded), 413, 'too-large');
    await assertRefused(send(path, new Blob([padded]).stream()), 413, 'too-large');
    await assertRefused(send(path, '{"name":'), 400, 'bad-request');
    await assertRefused(send(path, 'null'), 422, 'bad-name');
    await assertRefused(
      send(path, JSON.stringify({ name: 'Form', record }), 'text/plain'),
      415,
      'bad-request',
    );
    assert.equal((await enter(DAY, 'Fine', record)).status, 201);
  });

  it('refuses a name that is blank, long or not one line, without using up the win', async (test) => {
    const { enter, record } = await setUp(test);
    const blanks = ['', '  ', '\u200b', '\u3164', '\u115f\u1160', '\uffa0 \u2800', '\u{1d159}', '\u0301'];
    for (const name of [...blanks, 'x'.repeat(25), 'two\nlines', 'a\0b', 'a\ud800', '\u202eflipped', 7]) {
      await assertRefused(enter(DAY, name, record), 422, 'bad-name');
    }
    assert.deepEqual(names(await enter(DAY, '🃏'.repeat(24), record)), ['🃏'.repeat(24)]);
  });

  it('keeps a name and an id that look like SQL as they are', async (test) => {
    const { enter, ask, record } = await setUp(test);
    const text = "'); DROP TABLE wins;--";
    await enter(DAY, text, { ...record, id: text });
    const board = await ask(`days/${DAY}?own=${encodeURIComponent(text)}`);
    assert.deepEqual([names(board), ownPlace(board)], [[text], 1]);
  });
});

describe("the daily site's days", () => {
  it("start afresh at midnight, and take the last day's wins for an hour", async (test) => {
    const { clock, ask, enter, today, deal, record } = await setUp(test);
    await assertRefused(enter('2031-03-10', 'Early', record), 404, 'no-deal');
    clock.time = '2031-03-10T00:59Z';
    await assertRefused(enter('2031-03-10', 'Stale', record), 422, 'mismatch');
    assert.equal((await enter(DAY, 'Late', record)).status, 201);
    const { day, wins } = await today();
    assert.deepEqual([day, wins], ['2031-03-10', []]);

    clock.time = '2031-03-10T01:00Z';
    await assertRefused(enter(DAY, 'Too late', await winOf(deal, DETOUR)), 410, 'closed');
    const past = await ask(`days/${DAY}`);
    assert.deepEqual([past.seed, past.isOpen, names(past)], [deal.seed, false, ['Late']]);
  });

  it('go back a year, and not ahead', async (test) => {
    const { ask } = await startSite(test);
    assert.equal((await ask('days/2030-03-09')).status, 200);
    for (const day of ['2030-03-08', '2031-03-10', '2031-02-30', '2030-13-01']) {
      await assertRefused(ask(`days/${day}`), 404, 'no-deal');
    }
  });

  it('are counted in the time zone that it is given', async (test) => {
    const { day, timeZone } = await (await startSite(test, { timeZone: 'Pacific/Auckland' })).today();
    assert.deepEqual([day, timeZone], ['2031-03-10', 'Pacific/Auckland']);
  });

  it('pass over a seed that cannot be won', async (test) => {
    const seed = '2031-01-01';
    assert.equal((await solve(Game.start({ seed }))).verdict, 'unwinnable');
    const { enter, deal, record } = await setUp(test, { firstSeed: () => seed });
    assert.notEqual(deal.seed, seed);
    assert.equal((await enter(DAY, 'Winner', record)).status, 201);
  });

  it('have one deal for readers who arrive together', async (test) => {
    let searches = 0;
    const { today } = await startSite(test, { firstSeed: () => `search ${searches++}` });
    const deals = await Promise.all([1, 2, 3, 4].map(today));
    assert.equal(new Set(deals.map(({ seed }) => seed)).size, 1);
  });
});

describe('the daily site', () => {
  it('limits the requests and the entries of an address, until the next minute', async (test) => {
    const limits = { requestRate: { count: 4, perMs: 60_000 }, entryRate: { count: 1, perMs: 60_000 } };
    const { origin, clock, enter, today, record } = await setUp(test, { limits });
    clock.time = `${DAY}T12:00:45Z`;
    await assertRefused(enter(DAY, '', record), 422, 'bad-name');
    await assertRefused(enter(DAY, 'Hasty', record), 429, 'too-often');
    assert.equal((await today()).status, 200);
    const { status, headers } = await fetch(`${origin}/api/today`);
    assert.deepEqual([status, headers.get('retry-after')], [429, '15']);

    clock.time = `${DAY}T12:01Z`;
    assert.equal((await enter(DAY, 'Patient', record)).status, 201);
  });

  it('serves no file but those of its page', async (test) => {
    const { origin } = await startSite(test);
    for (const path of ['/site.js', '/daily.db', '/..%2fsite.js', '/package.json', `/api/days/${DAY}/wins`]) {
      assert.equal((await fetch(origin + path)).status, 404, path);
    }
  });
});
