import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseLegalMove } from '../../../../src/games/spider/engine/illegal-move.js';
import {
  dealFromSeed,
  Game,
  importDeal,
  parseDeal,
  verify,
} from '../../../../src/games/spider/engine/index.js';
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

const [ONE, TWO, FOUR] = [1, 2, 4].map((suits) => dealFromSeed(1, { suits }));
const COLUMNS = [6, 6, 6, 6, 5, 5, 5, 5, 5, 5];

function inLines(deal, lengths) {
  const cards = deal.split(' ');
  return lengths.map((length) => cards.splice(0, length).join(' ')).join('\n');
}

test('a deal has the suits that it shows', () => {
  const suits = [ONE, TWO, FOUR].map((deal) => Game.start({ deal }).rules.suits);
  assert.deepEqual(suits, [1, 2, 4]);
});

test('a deal that is not the deck is refused with its cause', () => {
  const faults = [
    [{ deal: TWO, suits: 4 }, 'the deal has 2 suits, but suits is 4'],
    [{ deal: ONE, suits: 2 }, 'the deal has 1 suit, but suits is 2'],
    [{ deal: ONE.replaceAll('S', 'H') }, 'a deal of one suit is in S, not H'],
    [{ deal: TWO.replaceAll('H', 'D') }, 'a deal of two suits is in H and S, not D and S'],
    [{ deal: ONE.replace('2S', '2H') }, '2H is not in this deck; 2S appears 7 times, not 8 times'],
    [{ deal: FOUR.replace('2S', 'AS') }, 'AS appears 3 times, not twice; 2S appears once, not twice'],
    [{ deal: FOUR.replace('2S ', '') }, 'a deal has 104 cards, not 103; 2S appears once, not twice'],
  ];
  for (const [options, message] of faults)
    assert.throws(() => Game.start(options), { code: 'bad-deal', message });
});

test('a pasted deal may be in columns, wrapped, or among words', () => {
  const texts = [
    inLines(FOUR, [...COLUMNS, 50]),
    inLines(FOUR, [...COLUMNS, 10, 10, 10, 10, 10]),
    inLines(FOUR, Array(8).fill(13)),
    `Try this deal: ${FOUR} Good luck!`,
  ];
  for (const text of texts) assert.equal(importDeal(text), FOUR);
});

test('a table written row by row is imported, and never read as columns', () => {
  const { tableau, stock } = Game.start({ deal: FOUR }).position;
  const columns = tableau.map(({ down, up }) => [...down, ...up]);
  const rows = columns[0].map((_, row) => columns.flatMap((cards) => cards[row] ?? []));
  const text = [...rows, stock.toReversed()].map((cards) => cards.join(' ')).join('\n');
  assert.equal(importDeal(text), FOUR);
  assert.throws(() => parseDeal(text), /see importDeal/);
});

test('lines that show another order are refused', () => {
  const shapes = [
    [50, ...COLUMNS],
    [10, 10, 10, 10, 10, ...COLUMNS],
    [6, 5, 5, 6, 5, 5, 6, 5, 5, 6, 50],
    [4, 10, 10, 10, 10, 10, 50],
    COLUMNS.map((length) => length + 5),
  ];
  for (const lengths of shapes)
    assert.throws(() => importDeal(inLines(FOUR, lengths)), { code: 'bad-deal', message: /not a layout/ });
});

test('an expected deal stands for the suits that it shows', () => {
  assert.equal(verify(Game.start({ deal: FOUR }).toRecord(), { deal: FOUR }).rules.suits, 4);
});
