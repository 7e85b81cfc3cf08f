import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { verify } from '../../../../src/games/klondike/engine/index.js';
import { gameOf, LADDER, WIN } from '../deals.js';

const record = gameOf({ deal: LADDER }, WIN).toRecord();

for (const [slip, expected, message] of [
  ['an undefined seed', { seed: undefined, draw: 1 }, /expected seed .* not undefined/],
  ['a null seed with no deal', { seed: null }, /expected seed .* not null/],
  ['an undefined deal with no seed', { deal: undefined }, /expected deal/],
  ['an undefined rule', { deal: LADDER, draw: undefined }, /expected draw/],
  ['a null rule', { deal: LADDER, passes: null }, /expected passes/],
  ['a promise', Promise.resolve({ seed: 1 }), /plain object, not a Promise/],
  ['a Map', new Map([['seed', 1]]), /not a Map/],
  ['URLSearchParams', new URLSearchParams('seed=1'), /not a URLSearchParams/],
]) {
  test(`${slip} as what is expected is refused`, () => {
    assert.throws(() => verify(record, expected), { code: 'bad-option', message });
  });
}

test('a null seed beside a deal, and an object from another realm, are checked', () => {
  assert.equal(verify(record, { seed: null, deal: LADDER }).status, 'won');
  assert.throws(() => verify(record, { seed: 1, deal: undefined }), { code: 'mismatch' });
  assert.throws(() => verify(record, runInNewContext('({ draw: 3 })')), { code: 'mismatch' });
});

test('a record cannot add a time bonus that the expected rules leave out', () => {
  const timed = { ...record, rules: { ...record.rules, penalties: ['time'] }, elapsedMs: 30_000 };
  assert.throws(() => verify(timed, { deal: LADDER, draw: 1 }), { code: 'mismatch', message: /penalties/ });
});

test('a Vegas record gets the usual number of passes, unless more are expected', () => {
  const vegas = { deal: LADDER, scoring: 'vegas' };
  const generous = { ...vegas, passes: 'unlimited' };
  assert.equal(verify(gameOf(vegas, []).toRecord(), vegas).rules.passes, 1);
  assert.equal(verify(gameOf(generous, WIN).toRecord(), generous).status, 'won');
  assert.throws(() => verify(gameOf(generous, WIN).toRecord(), vegas), {
    code: 'mismatch',
    message: /passes/,
  });
});
