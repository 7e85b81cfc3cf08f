import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseLegalMove } from '../../../../src/games/spider/engine/illegal-move.js';
import { Game } from '../../../../src/games/spider/engine/index.js';
import { applyMove } from '../../../../src/games/spider/engine/moves.js';
import { positionOf } from '../games.js';

const KING_TO_TWO = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';
const ROW = 'AS 2H 3H 4H 5H 6H 7H 8H 9H TH';

const play = (position, move) => applyMove(position, parseLegalMove(move, position, 1));

test('a run of one suit goes on any suit, or into an empty column', () => {
  const position = positionOf(['KH / 6S 5S', '7H']);
  assert.deepEqual(play(position, 't1t2:2'), positionOf(['KH', '7H 6S 5S']));
  assert.deepEqual(play(position, 't1t10').tableau[9].up, ['5S']);
});

test('an illegal move is refused with its cause', () => {
  const position = positionOf(['KH / 6S 5H', '7H', 'AS', 'KS 2S 3S 4S 5S 6S'], ROW);
  const causes = {
    't1t2:2': /6S 5H is not a descending run of one suit/,
    't1t2:3': /t1 has fewer than 3 face-up cards/,
    t1t2: /5H does not go on 7H/,
    t1t1: /5H is already on t1/,
    t5t1: /t5 has no card/,
    d: /only when every column has a card, and t5 is empty/,
    t1t11: /a move reads like/,
    't1t2:0': /a move reads like/,
  };
  for (const [move, message] of Object.entries(causes))
    assert.throws(() => play(position, move), { code: 'illegal-move', message }, move);
  assert.throws(() => play(positionOf(['AS']), 'd'), /the stock is empty/);
});

test('a finished run leaves with its move, and turns up the card under it', () => {
  const after = play(positionOf([`9H / ${KING_TO_TWO}`, 'AS', 'AH']), 't2t1');
  assert.deepEqual(after.runs, [`${KING_TO_TWO} AS`.split(' ')]);
  assert.deepEqual(after.tableau[0], { down: [], up: ['9H'] });
  assert.deepEqual(play(positionOf([KING_TO_TWO, 'AH']), 't2t1').runs, []);
});

test('a deal can finish a run', () => {
  const after = play(positionOf([KING_TO_TWO, ...Array(9).fill('KH')], ROW), 'd');
  assert.equal(after.runs.length, 1);
  assert.deepEqual(after.tableau[0].up, []);
});

test('the stock deals onto empty columns only when fewer than ten cards are left', () => {
  const nine = 'KS QS JS TS 9S 8S 7S 6S 5S';
  assert.deepEqual(play(positionOf([nine], ROW), 'd').tableau[9].up, ['TH']);
  assert.throws(() => play(positionOf([`${nine} 4S`], ROW), 'd'), /t2 is empty/);
});

test('the score stops at 0', () => {
  let game = Game.start({ seed: 1, suits: 4 }).play('t2t1');
  assert.equal(game.score, 499);
  for (let trip = 0; trip < 260; trip++) game = game.play('t1t3').play('t3t1');
  assert.equal(game.score, 0);
});
