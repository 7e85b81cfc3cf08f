import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { Game } from '../../../../src/games/klondike/engine/index.js';
import * as solver from '../../../../src/games/klondike/solver/index.js';
import { solver as whole } from '../../../../src/games/klondike/solver/solver.js';

const { findWinnable, hint, lastWinnable, rate, review, solve } = solver;

const easy = Game.start({ seed: 1 });
const hard = Game.start({ seed: 112, draw: 3 });

const LONG_CALLS = {
  solve: (options) => solve(hard, options),
  hint: (options) => hint(hard, options),
  lastWinnable: (options) => lastWinnable(hard, options),
  findWinnable: (options) => findWinnable({ seed: 1, scoring: 'vegas', ...options }),
  'findWinnable with a grade': (options) =>
    findWinnable({ seed: 1, draw: 3, difficulty: 'easy', ...options }),
  rate: (options) => rate(hard, options),
  review: (options) => review(hard, options),
  verdict: (options) => whole.verdict(hard, options),
};

for (const [name, call] of Object.entries(LONG_CALLS)) {
  test(`${name} rejects with the reason of a signal aborted before or while it works`, async () => {
    const reason = new Error('moved on');
    const isReason = (error) => error === reason;
    await assert.rejects(call({ signal: AbortSignal.abort(reason) }), isReason);

    const controller = new AbortController();
    const working = call({ signal: controller.signal });
    // This runs after the first slice, and in time only if the work then yields.
    setImmediate(() => controller.abort(reason));
    await assert.rejects(working, isReason);
  });
}

test('a hint that was aborted leaves the next one as it would have been', async () => {
  const deal = { seed: 368, draw: 3 };
  const game = Game.start(deal);
  const controller = new AbortController();
  const aborted = hint(game, { signal: controller.signal });
  setImmediate(() => controller.abort());
  await assert.rejects(aborted, { name: 'AbortError' });
  assert.deepEqual(await hint(game), await hint(Game.start(deal)));
});

test('bad arguments reject with bad-option, naming the argument', async () => {
  const cases = [
    [() => solve(), /^game/],
    [() => hint(easy.toRecord()), /^game/],
    [() => lastWinnable(null), /^game/],
    [() => solve(easy, 1000), /^options/],
    [() => solve(easy, { maxNodes: -1 }), /^maxNodes .* not -1/],
    [() => solve(easy, { maxNodes: NaN }), /^maxNodes/],
    [() => solve(easy, { maxNodes: '100' }), /^maxNodes/],
    [() => solve(easy, { signal: new AbortController() }), /^signal/],
    [() => hint(easy, { mode: 'off' }), /^mode .* not "off"/],
    [() => findWinnable('42'), /^options/],
    [() => findWinnable({ draw: 2 }), /^draw/],
    [() => findWinnable({ seed: {} }), /^seed/],
    [() => findWinnable({ difficulty: 'tough' }), /^difficulty .* not "tough"/],
    [() => rate(), /^game/],
    [() => rate(easy, 'quickly'), /^options/],
    [() => review(easy.toRecord()), /^game/],
    [() => review(easy, { signal: true }), /^signal/],
  ];
  for (const [call, message] of cases) await assert.rejects(call(), { code: 'bad-option', message });
});

test('null options take their defaults', async () => {
  assert.deepEqual(await solve(easy, { maxNodes: null, signal: null }), await solve(easy));
  assert.deepEqual(await hint(easy, { mode: null }), await hint(easy, { mode: ' Smart ' }));
});

for (const [way, setUp] of [
  ['setImmediate', ''],
  ['MessageChannel', 'delete globalThis.setImmediate;'],
]) {
  test(`yielding by ${way}, a process waits for its answer and then ends by itself`, () => {
    const source = (entry) =>
      JSON.stringify(new URL(`../../../../src/games/klondike/${entry}/index.ts`, import.meta.url).href);
    const script = `
      import { Game } from ${source('engine')};
      import { solve } from ${source('solver')};
      ${setUp}
      solve(Game.start({ seed: 9 })).then(({ verdict }) => console.log(verdict));`;
    const args = ['--import', 'tsx', '--input-type=module', '--eval', script];
    assert.equal(execFileSync(process.execPath, args, { encoding: 'utf8', timeout: 60_000 }), 'unwinnable\n');
  });
}
