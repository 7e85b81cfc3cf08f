import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAll } from '../../../src/core/game.js';
import { Game } from '../../../src/games/pyramid/engine/index.js';

const ROWS = [
  '2S',
  '6S 4H',
  '9S 8D TS',
  'AS TC 3H 6H',
  '7D JH 2D KS 3D',
  'QD 7C 5D 4C 4S 8S',
  '6C 7S KC QC JC QH AH',
];
const STOCK = '2C 8C 5S JD QS 3S 6D AC TH JS 5C 3C KH 9H AD 9C 8H 5H TD 9D 2H 4D 7H KD';
const deal = [...ROWS, STOCK].join(' ');
const ALL_DRAWS = Array(24).fill('d');

test('a pair is read in either order, and written in one', () => {
  const game = playAll(Game.start({ deal }), ['p23p22', 'sp26', 'd', 'ws']);
  assert.deepEqual(game.moves, ['p22p23', 'p26s', 'd', 'sw']);
});

test('an illegal move names its cause', () => {
  const cases = [
    [['p22p25'], /6C and QC do not make 13/],
    [['p22f'], /only a king goes alone, not 6C/],
    [['p16p28'], /p16 is covered/],
    [['p17p22'], /p17 is covered/],
    [['p22p22'], /does not pair with itself/],
    [['p24f', 'p24f'], /p24 has no card/],
    [['sw'], /w has no card/],
    [['p29f'], /a move reads like/],
    [['r'], /the stock is not empty/],
    [[...ALL_DRAWS, 'd'], /the stock is empty/],
    [[...ALL_DRAWS, 'r'], /no pass is left/],
  ];
  for (const [moves, message] of cases) {
    assert.throws(() => playAll(Game.start({ deal, passes: 1 }), moves), { code: 'illegal-move', message });
  }
});

test('a game that can only go round the stock is lost, though its passes are unlimited', () => {
  let game = Game.start({ seed: 3, passes: 'unlimited' });
  while (game.status === 'playing' && game.moveCount < 500) game = game.play(game.legalMoves().at(-1));
  assert.equal(game.status, 'lost');
  for (let count = 0; count < 60; count++) {
    assert.match(game.legalMoves().join(), /^[dr]$/);
    game = game.play(game.legalMoves()[0]);
  }
});
