import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { playAll } from '../../../src/core/game.js';
import { FAMILY } from './games.js';

for (const { name, engine, solver } of FAMILY) {
  const { Game } = engine;
  const { solve, hint, bestScore, findWinnable, lastWinnable, rate, review } = solver;
  const winnable = async () => Game.start({ seed: await findWinnable({ seed: 3 }) });

  describe(`the solver of ${name}`, () => {
    test("exports what Klondike's does", () => {
      assert.deepEqual(Object.keys(solver), Object.keys(FAMILY[0].solver));
    });

    test('wins the deal that it finds, and has nothing to add once it is won', async () => {
      const start = await winnable();
      const { verdict, moves } = await solve(start);
      const won = playAll(start, moves);
      assert.deepEqual([verdict, won.status, won.legalMoves()], ['winnable', 'won', []]);
      assert.equal(await hint(won), null);
      assert.equal(await lastWinnable(won), moves.length);
      assert.deepEqual(await review(won), { par: moves.length, turningPoint: null });
    });

    test('gives no verdict without a budget', async () => {
      const { verdict, moves } = await solve(await winnable(), { maxNodes: 0 });
      assert.deepEqual([verdict, moves], ['unknown', []]);
    });

    test('finds a deal of the grade that is asked for', async () => {
      const seed = await findWinnable({ seed: 3, difficulty: 'medium' });
      assert.equal((await rate(Game.start({ seed }))).difficulty, 'medium');
    });

    test('rejects with the reason of a signal that is aborted', async () => {
      const reason = new Error('moved on');
      const options = { signal: AbortSignal.abort(reason) };
      const game = Game.start({ seed: 1 });
      for (const call of [solve, hint, bestScore, lastWinnable, rate, review]) {
        await assert.rejects(call(game, options), reason);
      }
      await assert.rejects(findWinnable(options), reason);
    });

    test("refuses another game's `Game`, naming both", async () => {
      const stranger = FAMILY.find((other) => other.name !== name);
      const message = `game must be of ${name}, not of ${stranger.name}`;
      await assert.rejects(solve(stranger.engine.Game.start()), { code: 'bad-option', message });
    });
  });
}
