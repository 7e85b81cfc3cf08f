import assert from 'node:assert/strict';
import { test } from 'node:test';
import { defineGame, faceDown, fixedLayout, moveCards } from '../../src/kit/index.js';
import { neighbours } from './games.js';

const { piles, deal } = neighbours;
const dealing = (change) => ({ deal: (cards) => ({ piles: { ...deal(cards).piles, ...change(cards) } }) });
const moving = (...moves) => ({ moves: () => moves });
const withStock = {
  piles: [...piles, { kind: 'stock', ids: ['s'] }, { kind: 'column', ids: ['t1'] }],
  layout: undefined,
};

const MISTAKES = [
  [{ name: 'Forty Thieves' }, /name must be .*lower-case words joined by hyphens, not "Forty Thieves"/],
  [{ name: 'spider-4' }, /name must be/],
  [{ iswon: () => true }, /a field must be one of .*isWon.*, not "iswon"/],
  [{ moves: undefined }, /moves must be a function, not undefined/],
  [{ score: 5 }, /score must be a function, not 5/],
  [{ deck: ['10H'] }, /a card of deck must be .*, not "10H"/],
  [{ deck: [] }, /the size of deck must be 1 to 208, not 0/],
  [{ texts: { 'rule.goal': 3 } }, /the text "rule.goal" must be a text, not 3/],
  [{ texts: {} }, /a pile's name must be a key of texts, not "pile.pairs"/],
  [{ piles: { t1: 'column' } }, /piles must be a list of groups, not an object/],
  [{ piles: [{ kind: 'tableau', ids: ['t1'] }] }, /a pile's kind must be one of .*column.*, not "tableau"/],
  [{ piles: [{ kind: 'column', ids: ['col1'] }] }, /a pile's id must be .*, not "col1"/],
  [{ piles: [{ kind: 'column', ids: ['t1'], mark: 'king' }] }, /a pile's mark must be one of/],
  [{ piles: [...piles, { kind: 'cell', ids: ['p1'] }] }, /two piles have the id p1/],
  [{ piles: [...piles, { kind: 'stock', ids: ['s1', 's2'] }] }, /only one stock/],
  [{ layout: fixedLayout({ p1: [0, 0] }) }, /fixedLayout needs two numbers from 0 for the pile p2/],
  [{ layout: fixedLayout({ p1: [0] }) }, /fixedLayout needs two numbers from 0 for the pile p1/],
  [{ layout: undefined }, /a game with no columns needs a layout/],
  [{ deal: (cards) => moveCards(deal(cards), { from: 'p1', to: 'f1' }) }, /moveCards found no pile "f1"/],
  [{ deal: (cards) => deal(cards).piles }, /deal must return an object with piles/],
  [dealing(() => ({ x: [] })), /deal returned the pile "x", which is not in piles/],
  [dealing(() => ({ p1: [] })), /deal returned 7 of the 8 cards/],
  [dealing(() => ({ p1: [undefined] })), /deal put undefined on p1, not a card/],
  [dealing((cards) => ({ f: [cards[0]] })), /deal put .. on the table twice/],
  [{ moves: () => {} }, /moves must return a list, not undefined/],
  [moving('p1p2'), /moves returned "p1p2", but its "from" is not a pile/],
  [moving({ from: 'p1' }), /its "to" is not a pile/],
  [moving({ from: 'p1', to: 'p1' }), /it goes nowhere/],
  [moving({ from: 'p1', to: 'f', count: 2 }), /p1 has no face-up card there/],
  [
    { ...moving({ from: 'p1', to: 'f' }), ...dealing((cards) => ({ p1: faceDown([cards[0]]) })) },
    /no face-up/,
  ],
  [{ ...withStock, ...moving({ from: 's' }, { from: 's', to: 'f' }) }, /the stock has a move already/],
  [{ tutorial: { seed: 1, lessons: [{ move: 'p1p2', text: 'Take it.' }] } }, /a lesson's text must be a key/],
  [{ tutorial: { seed: 1, lessons: [{ move: 'fp1', text: 'lesson.first' }] } }, /in the tutorial, move 1/],
];

for (const [change, message] of MISTAKES) {
  test(`defineGame throws ${message.source}`, () => {
    assert.throws(() => defineGame({ ...neighbours, ...change }), { name: 'TypeError', message });
  });
}

test('defineGame needs an object', () => {
  assert.throws(() => defineGame(), /defineGame takes an object, not undefined/);
});

test('a mistake in play is reported with the game and the move', () => {
  const { start } = defineGame({ ...neighbours, play: ({ piles }) => ({ piles: { ...piles, p1: [] } }) });
  assert.throws(
    () => start({ deal: 'AS AH 2S 2H 3S 3H 4S 4H' }).play('p1p2'),
    /The definition of "neighbours" is wrong: play, for the move p1p2, returned 7 of the 8 cards/,
  );
});

test("a solver's line that does not win is reported, and never shown as a win", async () => {
  for (const [line, message] of [
    [[], /solve returned moves that do not win/],
    [[{ from: 'f', to: 'p1' }], /solve returned a line in which move 1, "fp1", is not legal/],
  ]) {
    const solve = function* () {
      yield;
      return line;
    };
    const { start, solver } = defineGame({ ...neighbours, solve });
    await assert.rejects(solver.solve(start({ seed: 1 })), message);
  }
});
