import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dealFromSeed, Game, importDeal, parseDeal } from '../../../../src/games/spider/engine/index.js';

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
  assert.throws(() => parseDeal(text), /the lines look like rows/);
});

test('lines that show another order are refused', () => {
  const shapes = [
    [[50, ...COLUMNS], /a stock before the columns/],
    [[10, 10, 10, 10, 10, ...COLUMNS], /a stock before the columns/],
    [[6, 5, 5, 6, 5, 5, 6, 5, 5, 6, 50], /longer four are not the first/],
    [[4, 10, 10, 10, 10, 10, 50], /the short one first/],
    [COLUMNS.map((length) => length + 5), /the stock dealt onto them/],
  ];
  for (const [lengths, message] of shapes)
    assert.throws(() => importDeal(inLines(FOUR, lengths)), { code: 'bad-deal', message });
});
