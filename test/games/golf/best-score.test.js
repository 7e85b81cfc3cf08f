import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAll } from '../../../src/core/game.js';
import { seededRandom } from '../../../src/core/random.js';
import { Game } from '../../../src/games/golf/engine/index.js';
import { bestScore, hint } from '../../../src/games/golf/solver/index.js';

/** The lowest score after any series of legal moves. */
function lowestScore(start) {
  const keyOf = ({ position }) =>
    JSON.stringify([position.tableau, position.stock.length, position.waste.at(-1)]);
  const reached = new Map([[keyOf(start), start]]);
  for (const game of reached.values()) {
    for (const next of game.legalMoves().map((move) => game.play(move))) reached.set(keyOf(next), next);
  }
  return Math.min(...[...reached.values()].map(({ score }) => score));
}

/** A game with five cards left in the stock, in which every card that fitted was played. */
function lateGame(seed) {
  const random = seededRandom(`late ${seed}`);
  let game = Game.start({ seed, wrap: seed % 2 === 0 });
  while (game.position.stock.length > 5 && game.status === 'playing') {
    const plays = game.legalMoves().filter((move) => move !== 'd');
    game = game.play(plays.length ? plays[random(plays.length)] : 'd');
  }
  return game;
}

test('smart hints reach the lowest score that any moves can, and name it when no win is left', async () => {
  const scores = [];
  for (let seed = 1; seed <= 30; seed++) {
    let game = lateGame(seed);
    const lowest = lowestScore(game);
    const { score, moves } = await bestScore(game);
    assert.deepEqual([score, playAll(game, moves).score], [lowest, lowest]);
    for (let advice; (advice = await hint(game)); game = game.play(advice.move)) {
      assert.equal(advice.score, lowest > 0 ? lowest : undefined);
    }
    assert.deepEqual(await bestScore(game), { score: game.score, moves: [] });
    assert.equal(game.score, lowest);
    scores.push(lowest);
  }
  assert.ok(scores.some((score) => score < 0) && scores.some((score) => score > 0));
});
