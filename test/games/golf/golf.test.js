import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAll } from '../../../src/core/game.js';
import { course } from '../../../src/games/golf/course.js';
import { engine } from '../../../src/games/golf/engine/game.js';
import { Game } from '../../../src/games/golf/engine/index.js';
import { searches, solver } from '../../../src/games/golf/solver/solver.js';
import { testSequenceSolver } from '../shared/sequence/solver-suite.js';

const COLUMNS = [
  '3C 4C 6C 6D QH',
  '6S KS 7D 7H 8S',
  '4S 2D TD 4D AS',
  '9S JD AD 3H KH',
  '2C 5S 8D TC TS',
  'AH 2S 9D JC QS',
  '5D 8C 8H KD 9H',
];
const WASTE = 'KC';
const STOCK = 'QD 6H 5H 4H JH 3S 9C 7C 5C 2H AC QC JS TH 3D 7S';
const deal = [...COLUMNS, WASTE, STOCK].join(' ');
const ALL_DRAWS = Array(16).fill('d');
const after = (moves) => playAll(Game.start({ deal }), moves);

test('a queen goes on a king, and an ace does only with wrap', () => {
  assert.deepEqual(Game.start({ deal }).legalMoves(), ['d', 't1w', 't6w']);
  assert.deepEqual(Game.start({ deal, wrap: true }).legalMoves(), ['d', 't1w', 't3w', 't6w']);
  assert.throws(() => Game.start({ deal, wrap: 'maybe' }), { code: 'bad-option', message: /wrap/ });
});

test('an illegal move names its cause', () => {
  const cases = [
    [['t3w'], /AS does not go on KC without wrap/],
    [['t2w'], /8S does not go on KC$/],
    [['t1t4'], /only onto the waste/],
    [['t8w'], /a move reads like d or t7w/],
    [[...ALL_DRAWS, 'd'], /the stock is empty/],
  ];
  for (const [moves, message] of cases) assert.throws(() => after(moves), { code: 'illegal-move', message });
});

test('with an empty stock, a game is lost only once no card fits', () => {
  assert.equal(after([...ALL_DRAWS, 't2w', 't7w']).status, 'playing');
  assert.equal(after([...ALL_DRAWS, 't2w', 't7w', 't5w']).status, 'lost');
});

testSequenceSolver({
  engine,
  searches,
  solver,
  course,
  winnable: { seed: 2 },
  unwinnable: { seed: 3 },
  freeCards: ({ position }) => position.tableau.flatMap((column) => column.slice(-1)),
  hiddenCards: ({ position }) => position.stock,
});
