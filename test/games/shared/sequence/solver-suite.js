// What the solvers of TriPeaks and Golf promise beyond the suite that they share with Pyramid.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAll } from '../../../../src/core/game.js';
import { fewestMoves, followHints, wins } from '../clearing/play.js';
import { testSolver } from '../clearing/solver-suite.js';

const keyOf = ({ waste, stock, ...table }) => JSON.stringify([table, waste.at(-1), stock.length]);

/** `freeCards` gives the cards of a game's table that nothing covers. */
export function testSequenceSolver(parts) {
  const { engine, searches, solver, hiddenCards, freeCards, winnable } = parts;
  testSolver(parts);

  test('one move off a winning line, verdicts and lengths agree with a plain search of the engine', async () => {
    const start = engine.start(winnable);
    const { moves } = await solver.solve(start);
    const verdicts = new Set();
    for (let left = 1; left <= 12; left++) {
      const before = playAll(start, moves.slice(0, -left));
      for (const game of before.legalMoves().map((move) => before.play(move))) {
        const solution = await solver.solve(game);
        const fewest = fewestMoves(game, keyOf);
        const expected = fewest < Infinity ? ['winnable', fewest] : ['unwinnable', 0];
        assert.deepEqual([solution.verdict, solution.moves.length], expected);
        assert.equal(wins(game, solution.moves), solution.verdict === 'winnable');
        verdicts.add(solution.verdict);
      }
    }
    assert.equal(verdicts.size, 2);
  });

  test('the reason of a hint is true, and names no hidden card', () => {
    const { turns } = followHints(searches, engine.start(winnable), 'smart');
    for (const [index, { game, move, reason, card }] of turns.entries()) {
      const next = game.play(move);
      const freesCard = freeCards(next).some((free) => !freeCards(game).includes(free));
      assert.equal(card !== undefined, reason === 'streak');
      if (move === 'd') assert.equal(reason, game.legalMoves().length > 1 ? 'hold' : 'draw');
      else if (!card) assert.equal(reason, freesCard ? 'uncover' : 'play');
      else {
        assert.equal(next.play(turns[index + 1].move).position.waste.at(-1), card);
        assert.ok(!hiddenCards(game).includes(card));
      }
    }
    const reasons = new Set(turns.map(({ reason }) => reason));
    assert.deepEqual([...reasons].sort(), ['draw', 'hold', 'play', 'streak', 'uncover']);
  });
}
