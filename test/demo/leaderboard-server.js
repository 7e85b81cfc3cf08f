import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { openDatabase } from '../../demo/leaderboard/database.js';
import { LIMITS } from '../../demo/leaderboard/limits.js';
import './source-entries.js';

const { gameNamed } = await import('../../demo/leaderboard/games.js');
const { createSite } = await import('../../demo/leaderboard/site.js');

export const DAY = '2031-03-09';
export const NOON = `${DAY}T12:00Z`;

/** Once through the stock and back, in draw 1: 25 moves that change nothing. */
export const DETOUR = [...Array(24).fill('d'), 'r'];

const folder = mkdtempSync(join(tmpdir(), 'klondike site #'));
after(() => rmSync(folder, { recursive: true }));

export const newDatabaseFile = () => join(folder, `${randomUUID()}.db`);

export async function winOf({ game: name, seed, rules }, opening = []) {
  const { engine, solver } = gameNamed(name);
  const start = engine.Game.start({ seed, ...rules });
  const moves = [...opening, ...(await solver.solve(start)).moves];
  return { ...moves.reduce((game, move) => game.play(move), start).toRecord(), id: randomUUID() };
}

export async function assertRefused(reply, status, code) {
  const found = await reply;
  assert.deepEqual([found.status, found.code], [status, code], found.message);
}

export function clientOf(origin) {
  async function ask(path, options) {
    const response = await fetch(`${origin}/api/${path}`, options);
    return { status: response.status, ...(await response.json()) };
  }
  const send = (path, body, type = 'application/json') =>
    ask(path, { method: 'POST', headers: { 'content-type': type }, body, duplex: 'half' });
  return {
    origin,
    ask,
    send,
    today: () => ask('today'),
    enter: (day, name, record) => send(`days/${day}/wins`, JSON.stringify({ name, record })),
    sync: (action, body = {}) => send(`sync/${action}`, JSON.stringify(body)),
  };
}

/**
 * The site on loopback for as long as the test lasts, with the same deals in every run. The test sets
 * `clock.time`, and may set `proxy.answer(request, response, site)` to stand between the site and its readers.
 */
export async function startSite(test, { time = NOON, limits, ...options } = {}) {
  const clock = { time };
  const proxy = { answer: undefined };
  const file = newDatabaseFile();
  const database = await openDatabase(file);
  const site = createSite({
    database,
    now: () => Date.parse(clock.time),
    limits: { ...LIMITS, ...limits },
    firstSeed: (day) => `deal of ${day}`,
    ...options,
  });
  const server = createServer((request, response) => (proxy.answer ?? site)(request, response, site));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  test.after(() => {
    server.close().closeAllConnections();
    return database.close();
  });
  return { ...clientOf(`http://127.0.0.1:${server.address().port}`), clock, proxy, file };
}
