import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAll } from '../../../src/core/game.js';
import { course } from '../../../src/games/tripeaks/course.js';
import { engine } from '../../../src/games/tripeaks/engine/game.js';
import { Game } from '../../../src/games/tripeaks/engine/index.js';
import { isFree } from '../../../src/games/tripeaks/engine/position.js';
import { searches, solver } from '../../../src/games/tripeaks/solver/solver.js';
import { testSequenceSolver } from '../shared/sequence/solver-suite.js';

const ROWS = ['KD KS 8S', '2C 6H 8H QC 3S AC', 'QH 9C TS 4H QS 5D 9D JD 4D', 'AH 6S 7C 5H 2S 5C 2H 3C JS KC'];
const WASTE = '6C';
const STOCK = 'AD 4S 6D 3H 9H 4C 9S QD 3D 8C 7S 8D AS KH TC TH 2D 5S 7D JC TD 7H JH';
const deal = [...ROWS, WASTE, STOCK].join(' ');
const ALL_DRAWS = Array(23).fill('d');
const after = (moves) => playAll(Game.start({ deal }), moves);

test('a streak scores more for each card, until a draw ends it', () => {
  const moves = ['p21w', 'p20w', 'p22w', 'd', 'p28w', 'p19w'];
  const scores = moves.map((_, index) => after(moves.slice(0, index + 1)).score);
  assert.deepEqual(scores, [100, 400, 900, 900, 1000, 1300]);
});

test('an illegal move names its cause, and no hidden card', () => {
  const cases = [
    [['p20w'], /6S does not go on 6C/],
    [['p15w'], /: p15 is covered$/],
    [['p1w'], /: p1 is covered$/],
    [['p21w', 'p21w'], /p21 has no card/],
    [['p21p20'], /only onto the waste/],
    [['r'], /a move reads like d or p28w/],
    [[...ALL_DRAWS, 'd'], /the stock is empty/],
  ];
  for (const [moves, message] of cases) assert.throws(() => after(moves), { code: 'illegal-move', message });
});

test('a game is lost only once the stock is empty', () => {
  assert.equal(after(ALL_DRAWS.slice(1)).status, 'playing');
  assert.equal(after(ALL_DRAWS).status, 'lost');
});

testSequenceSolver({
  engine,
  searches,
  solver,
  course,
  winnable: { seed: 6 },
  unwinnable: { seed: 5 },
  freeCards: ({ position }) => position.places.filter((_, place) => isFree(position, place)),
  hiddenCards: ({ position }) =>
    position.places.filter((card, place) => card && !isFree(position, place)).concat(position.stock),
});
