import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAll } from '../../src/core/game.js';
import { golf } from '../../src/games/golf/definition.js';
import { pyramid } from '../../src/games/pyramid/definition.js';
import { dealPlacing } from '../games/klondike/deals.js';
import { Player } from './player.js';

/** The bottom row begins 6C, 7C. The stock begins 7D, KS, KH. */
const PYRAMID = dealPlacing({ 21: '6C', 22: '7C', 28: '7D', 29: 'KS', 30: 'KH' });

const inPyramid = (...moves) => new Player(pyramid, playAll(pyramid.start({ deal: PYRAMID }), moves));

test('two deliberate taps on one place play two cards, and a double tap plays one', () => {
  for (const [afterMs, cards] of [
    [120, 1],
    [180, 2],
    [220, 2],
  ]) {
    assert.equal(inPyramid('d').tapTwice('KS', afterMs).game.moveCount - 1, cards, `${afterMs} ms`);
  }
});

test('a double tap that completes a pair leaves the king beneath', () => {
  for (const [afterMs, moves] of [
    [120, 1],
    [220, 1],
    [350, 2],
  ]) {
    assert.equal(inPyramid().tap('6C').tapTwice('7D', afterMs).game.moveCount, moves, `${afterMs} ms`);
  }
});

test('a king is removed although another card is selected', () => {
  assert.equal(inPyramid('d').tap('6C KS').heard, '+6C sf');
});

test('the key of a cleared column or an empty waste goes there, and Enter then plays nothing', async () => {
  let game = golf.start({ seed: await golf.solver.findWinnable({ seed: 1 }) });
  const cleared = () => golf.piles(game).find(({ mark }) => mark === 'cleared')?.id;
  for (const move of (await golf.solver.solve(game)).moves) if (!cleared()) game = game.play(move);

  for (const [player, pile] of [
    [new Player(golf, game), cleared()],
    [inPyramid(), 'w'],
  ]) {
    const { input } = player;
    input.goTo(pile);
    // The board does this each time it draws.
    input.moveFocus(input.focus);
    input.playBest(input.focus);
    assert.deepEqual([input.focus, player.heard], [{ pile }, 'no-such-card']);
  }
});
