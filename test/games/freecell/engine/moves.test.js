import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeadEnd } from '../../../../src/games/freecell/engine/dead-end.js';
import { parseLegalMove } from '../../../../src/games/freecell/engine/illegal-move.js';
import { formatMove, legalMoves } from '../../../../src/games/freecell/engine/moves.js';
import { safeMove } from '../../../../src/games/freecell/engine/safe-cards.js';
import { positionOf } from '../games.js';

const RUN = 'QS JH TS 9H 8S 7H 6S 5H 4S 3H';
const FILLERS = ['KC', 'KS', 'QC', 'QD', 'QH', 'JC'];

test('a run is limited by the free cells, and by the empty columns other than its target', () => {
  const longestToLastColumn = (free, empty) => {
    const cells = ['2C', '2D', '2H', '2S'].map((card, cell) => (cell < free ? null : card));
    const position = positionOf([RUN, 'KH', ...FILLERS.slice(empty)], { cells });
    return Math.max(...legalMoves(position).flatMap(({ to, count }) => (to === 't8' ? count : [])));
  };
  assert.deepEqual(
    [
      longestToLastColumn(0, 1),
      longestToLastColumn(4, 1),
      longestToLastColumn(2, 2),
      longestToLastColumn(1, 3),
    ],
    [1, 5, 6, 8],
  );
});

test('an illegal move is refused with its cause', () => {
  const position = positionOf([RUN, 'KH', '9C 4D', ...FILLERS.slice(2)], {
    cells: ['5D', null],
    homes: [1, 0, 0, 0],
  });
  const CAUSES = {
    't1t2:10': 'with 1 free cell and 1 empty column, 4 cards can move at once, not 10',
    't1t8:3': 'with 1 free cell and no other empty columns, 2 cards can move at once, not 3',
    't3t8:2': 'the cards from 9C on do not run down',
    't1c2:2': 'a run moves only between columns',
    t1t3: '3H does not go on 4D',
    t1c1: 'c1 already holds 5D',
    t1c3: 'there is no c3 in a game with 2 cells',
    c1c2: 'no card goes from one cell to another',
    c2t8: 'c2 has no card',
    fCt8: 'no card leaves a foundation',
    t1fH: '3H is not the next card for fH',
    t9t1: 'a move reads like',
  };
  for (const [move, cause] of Object.entries(CAUSES))
    assert.throws(() => parseLegalMove(move, position, 1), {
      code: 'illegal-move',
      message: new RegExp(cause),
    });
});

test('a card is safe only once what it could carry can go up too', () => {
  const safeWith = (homes) => safeMove(positionOf(['6H'], { homes }));
  assert.equal(formatMove(safeWith([4, 3, 5, 4])), 't1fH');
  for (const homes of [
    [3, 3, 5, 4],
    [4, 2, 5, 4],
    [4, 3, 5, 3],
  ])
    assert.equal(safeWith(homes), null);
});

test('moves that only go round in circles are a dead end', () => {
  const columns = ['AC 9S 8H', 'AD 9C', 'AH KC', 'AS KS', '2C KD', '2D KH', '2H 5C', '2S 5S'];
  const stuck = positionOf(columns, { cells: ['3C'] });
  assert.deepEqual(legalMoves(stuck).map(formatMove), ['t1t2']);
  assert.equal(isDeadEnd(stuck), true);
  assert.equal(isDeadEnd(positionOf(columns, { cells: ['3C', null] })), false);
});
