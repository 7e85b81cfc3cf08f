import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameAfter, playAll } from '../../../../src/core/game.js';
import { course } from '../../../../src/games/spider/course.js';
import { Game } from '../../../../src/games/spider/engine/index.js';
import { lastWinnable, review, solve } from '../../../../src/games/spider/solver/index.js';
import { playCasually } from '../games.js';

test('it wins deals of each number of suits, in lines that replay and are short', async () => {
  for (const [suits, mostMoves] of [
    [1, 135],
    [2, 165],
    [4, 205],
  ]) {
    for (let seed = 1; seed <= 2; seed++) {
      const game = Game.start({ seed, suits });
      const { moves } = await solve(game);
      assert.equal(playAll(game, moves).status, 'won');
      assert.ok(moves.length <= mostMoves, `${moves.length} moves for seed ${seed} with ${suits} suits`);
    }
  }
});

test('a budget changes only where the search stops', async () => {
  const game = Game.start({ seed: 1, suits: 4 });
  const solution = await solve(game);
  for (const maxNodes of [solution.nodes, Infinity])
    assert.deepEqual(await solve(game, { maxNodes }), solution);
  const maxNodes = solution.nodes - 1;
  assert.deepEqual(await solve(game, { maxNodes }), { verdict: 'unknown', moves: [], nodes: maxNodes });
});

test('a review names the move that lost a game, and lastWinnable goes back to it', async () => {
  const { end } = playCasually(Game.start({ seed: 9, suits: 2 }));
  const { index, better } = (await review(end)).turningPoint;
  assert.equal((await solve(gameAfter(end, index).play(better))).verdict, 'winnable');
  assert.equal((await solve(gameAfter(end, index + 1))).verdict, 'unwinnable');
  assert.equal(await lastWinnable(end), index);
});

test('the tutorial deals only when no useful move is left, and can be won after its lessons', async () => {
  const game = playAll(
    course.start(),
    course.lessons.map(({ move }) => move),
  );
  // The two moves would take cards off their own suit, for nothing.
  assert.deepEqual(gameAfter(game, game.moves.indexOf('d')).legalMoves(), ['d', 't3t10:2', 't4t1:2']);
  assert.equal(playAll(game, (await solve(game)).moves).status, 'won');
});
