import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { openDatabase } from '../../demo/leaderboard/database.js';
import { clientOf, newDatabaseFile, winOf } from './leaderboard-server.js';

const COMMAND = ['--import=tsx', '--import=./test/demo/source-entries.js', 'demo/leaderboard/start.js'];
const withSettings = (settings) => ({
  env: { ...process.env, HOST: '', PORT: '0', TIME_ZONE: '', DATABASE: newDatabaseFile(), ...settings },
});

async function start(test, file) {
  const child = spawn(process.execPath, COMMAND, withSettings({ DATABASE: file }));
  const exit = once(child, 'exit');
  const kill = () => (child.kill('SIGKILL'), exit);
  test.after(kill);
  const printed = await Promise.race([once(child.stdout, 'data'), exit]);
  const [origin] = String(printed).match(/http:\/\/127\.0\.0\.1:\d+/);
  return { ...clientOf(origin), kill };
}

/** Stands for another program that has the file open, such as a backup. */
async function connectTo(test, file) {
  const database = await openDatabase(file);
  test.after(() => database.close());
  return database;
}

describe("the daily site's start script", { timeout: 120_000 }, () => {
  it('listens on loopback, and after a kill in mid-write has all that it had confirmed', async (test) => {
    const file = newDatabaseFile();
    const site = await start(test, file);
    assert.match(await (await fetch(site.origin)).text(), /<solitaire-collection/);
    const deal = await site.today();
    const record = await winOf(deal);
    assert.equal((await site.enter(deal.day, 'Before', record)).status, 201);
    const { code } = await site.sync('create');
    await site.sync('write', { code, version: 0, data: 'confirmed' });

    // A reader holds up the commit, so the kill is sure to fall between the start of the write and its end.
    const observer = await connectTo(test, file);
    await observer.read('BEGIN');
    await observer.read('SELECT count(*) FROM progress');
    const isCutOff = assert.rejects(site.sync('write', { code, version: 1, data: 'x'.repeat(500_000) }));
    while (!existsSync(`${file}-journal`)) await nextTurn(undefined, { signal: test.signal });
    await site.kill();
    await isCutOff;
    await observer.read('ROLLBACK');
    assert.ok(existsSync(`${file}-journal`), 'the write was left half done');

    const again = await start(test, file);
    const { seed, wins } = await again.ask(`days/${deal.day}`);
    assert.deepEqual([seed, wins.map(({ name }) => name)], [deal.seed, ['Before']]);
    assert.equal((await again.enter(deal.day, 'Copier', { ...record, id: 'copy' })).code, 'repeated');
    assert.deepEqual(await again.sync('read', { code }), {
      status: 200,
      code,
      version: 1,
      data: 'confirmed',
    });
    assert.equal((await again.sync('write', { code, version: 1, data: 'next' })).version, 2);
    assert.deepEqual(await observer.read('PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
  });

  it('serves readers while writes wait for a lock, and then makes those writes', async (test) => {
    const file = newDatabaseFile();
    const site = await start(test, file);
    const { day } = await site.today();
    const other = await connectTo(test, file);
    await other.write('BEGIN IMMEDIATE');

    // These are more writes than Node has threads for files and databases.
    const writes = Array.from({ length: 6 }, () => site.sync('create'));
    for (let round = 0; round < 5; round++) {
      assert.equal((await fetch(site.origin)).status, 200);
      assert.equal((await site.ask(`days/${day}`)).status, 200);
    }
    await other.write('ROLLBACK');
    for (const { status } of await Promise.all(writes)) assert.equal(status, 201);
    assert.equal((await other.read('SELECT * FROM progress')).length, 6);
  });

  it('refuses a write that a lock holds up for too long, and commits the writes after it', async (test) => {
    const file = newDatabaseFile();
    const site = await start(test, file);
    const deal = await site.today();
    const record = await winOf(deal);
    const other = await connectTo(test, file);
    await other.write('BEGIN IMMEDIATE');
    const refusal = await site.sync('create');
    await other.write('ROLLBACK');

    assert.equal((await site.enter(deal.day, 'After', record)).status, 201);
    await site.kill();
    assert.deepEqual(await other.read('SELECT name FROM wins'), [{ name: 'After' }]);
    assert.deepEqual(await other.read('SELECT * FROM progress'), []);
    assert.deepEqual([refusal.status, refusal.code], [503, 'busy']);
  });

  it('holds no lock after a reader has made a commit time out, and still overwrites erased data', async (test) => {
    const file = newDatabaseFile();
    const site = await start(test, file);
    const { code } = await site.sync('create');
    await site.sync('write', { code, version: 0, data: 'private '.repeat(2000) });
    const other = await connectTo(test, file);
    await other.read('BEGIN');
    await other.read('SELECT count(*) FROM progress');
    assert.equal((await site.sync('create')).code, 'busy');
    await other.read('ROLLBACK');

    await other.write('BEGIN EXCLUSIVE');
    await other.write('ROLLBACK');
    await site.sync('erase', { code });
    assert.deepEqual(await other.read('SELECT * FROM progress'), []);
    assert.ok(!readFileSync(file).includes('private'));
  });

  it('names a time zone that it does not know', () => {
    const { status, stderr } = spawnSync(process.execPath, COMMAND, withSettings({ TIME_ZONE: 'Nowhere' }));
    assert.equal(status, 1);
    assert.match(String(stderr), /could not start.*Nowhere/);
  });

  it('names a file that is no database, and leaves it as it is', () => {
    const file = newDatabaseFile();
    const text = 'A shopping list. '.repeat(100);
    writeFileSync(file, text);
    const { status, stderr } = spawnSync(process.execPath, COMMAND, withSettings({ DATABASE: file }));
    assert.equal(status, 1);
    assert.ok(String(stderr).includes(`could not start: ${file}`), String(stderr));
    assert.equal(readFileSync(file, 'utf8'), text);
  });
});
