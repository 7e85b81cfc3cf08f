import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dealFromSeed, Game, verify } from '../../../../src/games/klondike/engine/index.js';
import { readData } from '../../../data/index.js';

test('every seed gives its deal', () => {
  for (const { seed, deal } of readData('seeds')) assert.equal(dealFromSeed(seed), deal, `seed ${seed}`);
});

test('scores, legal moves and statuses agree with a separate implementation', () => {
  for (const reference of readData('games')) {
    let game = Game.start(reference.options);
    reference.moves.split(' ').forEach((move, index) => {
      game = game.play(move);
      const where = `${JSON.stringify(reference.options)}, move ${index + 1}`;
      assert.equal(game.score, reference.scores[index], where);
      assert.equal(game.legalMoves().length, reference.legalMoveCounts[index], where);
      if (reference.statuses[index] !== '?') assert.equal(game.status[0], reference.statuses[index], where);
    });
    assert.deepEqual(game.position, reference.position);
    assert.equal(game.scoreAt(95_000), reference.scoreAfter95s);
  }
});

test('a winning line is never called lost, and ends the game', () => {
  for (const { seed, draw, moves } of readData('winning-lines')) {
    let game = Game.start({ seed, draw });
    for (const move of moves.split(' ')) {
      assert.equal(game.status, 'playing', `seed ${seed}, move ${game.moveCount}`);
      game = game.play(move);
    }
    assert.equal(verify(game.toRecord(), { seed, draw }).status, 'won');
    assert.deepEqual(game.legalMoves(), []);
    assert.throws(() => game.play('fHt1'), { code: 'illegal-move', message: /the game is won/ });
  }
});

test('a win under the time penalty earns its bonus from 30 seconds on', () => {
  const [{ seed, draw, moves }] = readData('winning-lines');
  const rules = { draw, penalties: ['time'] };
  const game = Game.fromRecord({ format: 'klondike', version: 1, seed, rules, moves });
  assert.equal(game.scoreAt(29_999), game.score - 4);
  assert.equal(game.scoreAt(30_000), game.score - 6 + 35 * 666);
  assert.equal(verify(game.toRecord(100_000)).score, game.score - 20 + 35 * 200);
});
