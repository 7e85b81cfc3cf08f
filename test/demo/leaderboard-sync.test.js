import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { parseCode } from '../../demo/leaderboard/sync-code.js';
import { assertRefused, startSite } from './leaderboard-server.js';

describe("the daily site's sync", () => {
  async function withCode(test, options) {
    const site = await startSite(test, options);
    return { ...site, code: (await site.sync('create')).code };
  }

  it('gives back the very text that it was given, to that code alone', async (test) => {
    const { sync, code } = await withCode(test);
    const other = (await sync('create')).code;
    const data = '\ufeff{"name":"\'; DROP TABLE progress;-- \0 🃏"}';
    assert.match(code, /^\w{4}(-\w{4}){4}$/);
    assert.equal((await sync('write', { code, version: 0, data })).version, 1);
    assert.deepEqual(await sync('read', { code }), { status: 200, code, version: 1, data });
    assert.deepEqual(await sync('read', { code: other }), { status: 200, code: other, version: 0, data: '' });
  });

  it('takes one of two writes over the same version', async (test) => {
    const { sync, code } = await withCode(test);
    const replies = await Promise.all(['0', '1'].map((data) => sync('write', { code, version: 0, data })));
    const taken = replies.findIndex(({ status }) => status === 200);
    await assertRefused(replies[1 - taken], 409, 'conflict');
    assert.equal((await sync('read', { code })).data, String(taken));
  });

  it('reads a code however it is typed', () => {
    const code = '01AB-CDEF-GH1K-MN0P-QRST';
    const typings = [' 01ab cdef gh1k mn0p qrst\n', 'OIABCDEFGHlKMNoPQRST', '“０１ＡＢ–CDEF—GH1K_MN0P.QRST”'];
    for (const typed of typings) assert.equal(parseCode(typed), code);
  });

  it('refuses a bad code, an unknown one, and progress that is malformed or too large', async (test) => {
    const { sync, code } = await withCode(test);
    for (const bad of ['', code.slice(1), `${code}0`, [code], undefined]) {
      await assertRefused(sync('read', { code: bad }), 422, 'bad-code');
    }
    await assertRefused(sync('write', { code: '0'.repeat(20), version: 0, data: '' }), 404, 'unknown-code');
    await assertRefused(sync('write', { code, version: 0, data: {} }), 400, 'bad-request');
    await assertRefused(sync('write', { code, data: '' }), 400, 'bad-request');
    await assertRefused(sync('write', { code, version: 0, data: 'x'.repeat(2_000_001) }), 413, 'too-large');
    assert.equal((await sync('write', { code, version: 0, data: '"'.repeat(2_000_000) })).status, 200);
  });

  it('keeps no code in its file, and nothing of what was erased', async (test) => {
    const { sync, code, file } = await withCode(test);
    const isInFile = (text) => readFileSync(file).includes(text);
    await sync('write', { code, version: 0, data: 'my games '.repeat(1000) });
    assert.deepEqual([isInFile('my games'), isInFile(code)], [true, false]);
    await sync('erase', { code });
    await assertRefused(sync('read', { code }), 404, 'unknown-code');
    assert.equal(isInFile('my games'), false);
  });

  it('limits new codes, and makes room by dropping those idle for a year', async (test) => {
    const limits = { syncCodes: 2, newCodeRate: { count: 3, perMs: 3_600_000 } };
    const { sync, clock, code: idle } = await withCode(test, { limits });
    const { code } = await sync('create');
    await assertRefused(sync('create'), 409, 'full');
    await assertRefused(sync('create'), 429, 'too-often');

    clock.time = '2032-03-10T12:00Z';
    await sync('write', { code, version: 0, data: 'in use' });
    assert.equal((await sync('create')).status, 201);
    await assertRefused(sync('read', { code: idle }), 404, 'unknown-code');
    assert.equal((await sync('read', { code })).data, 'in use');
  });
});
