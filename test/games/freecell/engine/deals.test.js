import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { playPeerLine } from '../../../../bench/freecell-peer.js';
import { dealFromSeed as shuffledDeck } from '../../../../src/core/deal.js';
import { dealFromSeed, Game, importDeal, parseDeal } from '../../../../src/games/freecell/engine/index.js';
import { readData } from '../../../data/index.js';

/** As make-microsoft-freecell-board and fc-solve 5.0.0 printed them. */
const WINDOWS = readData('freecell-windows');

test('a number is that Windows deal', () => {
  for (const { number, board } of WINDOWS)
    assert.equal(dealFromSeed(number), board.trim().replace(/\n/g, ' '));
});

test('any other seed is shuffled', () => {
  for (const seed of ['0', '-1', '0617', '617-1', '6.17', '2147483648'])
    assert.equal(dealFromSeed(seed), shuffledDeck(seed));
});

test("fc-solve's wins are wins here", () => {
  for (const { number, win } of WINDOWS.filter(({ number }) => number !== 11982))
    assert.equal(playPeerLine(Game.start({ seed: number }), win).status, 'won');
});

describe('a pasted board', () => {
  const { deal, position } = Game.start({ seed: 617 });
  const columns = position.tableau;
  const rows = columns[0].map((_, row) => columns.flatMap((cards) => cards[row] ?? []));
  const written = (lines, gap = '\n') => lines.map((cards) => cards.join(' ')).join(gap);
  const marked = written(columns).replace(/^/gm, ': ');

  const READ = {
    'by columns': written(columns),
    'by rows': written(rows),
    'with 10 for T': written(rows).replace(/T/g, '10'),
    'in lower case': written(columns).toLowerCase(),
    'with suit signs': written(rows).replace(/[CDHS]/g, (suit) => '♣♦♥♠'['CDHS'.indexOf(suit)]),
    "with fc-solve's marks": `Foundations: H-0 C-0 D-0 S-0\nFreecells: - -\n${marked}`,
    'by rows that begin with colons': written(rows).replace(/^/gm, ': '),
    'in a message': `Game #617\r\n\r\n${written(rows, '\r\n')}\r\nGood luck!`,
    'by rows with semicolons': written(rows, '; '),
    'by columns with semicolons': written(columns, '; '),
    'as a JSON list of rows': JSON.stringify(rows),
  };
  for (const [name, text] of Object.entries(READ))
    test(`is read ${name}`, () => assert.equal(importDeal(text), deal));

  const moved = [columns[0].slice(0, -1), [...columns[1], columns[0].at(-1)], ...columns.slice(2)];
  const REFUSED = {
    'a card short': [written(columns).slice(3), /not 51; 7D is missing/],
    'a card twice': [written(rows).replace('7D', '8D'), /8D appears twice; 7D is missing/],
    'a mistyped card': [written(rows).replace('7D', '7X'), /"7X" is not a card/],
    'a card in a cell': [`Freecells: 7D\n${written(columns).slice(3)}`, /cards in the cells.*under way/],
    'uneven columns': [written(moved), /groups of 6, 8, 7/],
    'marked uneven columns': [written(moved).replace(/^/gm, ': '), /6, 8, 7.*under way/],
    'its last row first': [written(rows.toReversed()), /groups of 4, 8/],
  };
  for (const [name, [text, message]] of Object.entries(REFUSED))
    test(`is refused with ${name}`, () =>
      assert.throws(() => importDeal(text), { code: 'bad-deal', message }));

  test('is not taken for our notation', () => {
    for (const text of [written(rows), written(rows, '; '), marked])
      assert.throws(() => parseDeal(text), { code: 'bad-deal', message: /see importDeal/ });
  });
});
