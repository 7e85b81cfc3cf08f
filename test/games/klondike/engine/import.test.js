import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { DECK } from '../../../../src/core/cards.js';
import {
  dealFromSeed,
  Game,
  importDeal,
  parseDeal,
  verify,
} from '../../../../src/games/klondike/engine/index.js';
import { asLines, pilesOf, WRITERS } from './deal-writers.js';

const DEALS = Array.from({ length: 12 }, (_, seed) => dealFromSeed(seed));
const deal = dealFromSeed(1);
const { columns, stock } = pilesOf(deal);

const refuses = (text, message) => assert.throws(() => importDeal(text), { code: 'bad-deal', message }, text);

function inLines(lengths, cards = deal.split(' ')) {
  return asLines(lengths.map((length) => cards.splice(0, length)));
}

const withTens = (text) => text.replace(/\bT(?=[CDHS]\b)/gi, '10');

const PASTINGS = {
  clean: (text) => text,
  'from Windows': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
  fenced: (text) => `\`\`\`text\n${text}\n\`\`\``,
  quoted: (text) => text.replace(/^/gm, '> '),
  'with tabs': (text) => text.replaceAll(' ', '\t'),
  'from a web page': (text) => `\u200e${text.replaceAll(' ', '\xa0').replaceAll('\n', '\n\n')}`,
  'in lower case': (text) => text.toLowerCase(),
  'with tens': withTens,
  'with notes': (text) => `Can you win this?\n${text}\n\n31 moves in, I was stuck as usual, under the QH.`,
};

describe('a deal comes back as it was written, however it is pasted,', () => {
  for (const [format, write] of Object.entries(WRITERS)) {
    // The number that begins the note cannot be told from digits that have gaps between them.
    const pastings = Object.entries(PASTINGS).filter(
      ([name]) => format !== 'digitsInRows' || name !== 'with notes',
    );
    test(`as ${format}`, () => {
      for (const [name, paste] of pastings) {
        for (const cards of DEALS) assert.equal(importDeal(paste(write(cards))), cards, name);
      }
    });
  }
});

describe('a bare list of cards', () => {
  test('is in our order at every width, counted in cards or in characters', () => {
    const wrap = (text, width) => text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n');
    for (let width = 3; width <= 160; width++) {
      const byCount = withTens(inLines(Array(52).fill(Math.ceil(width / 3))));
      for (const text of [byCount, wrap(deal, width), wrap(withTens(deal), width)]) {
        // Eight lines of six or seven cards may be a FreeCell board, and are refused.
        if (/^(?:(?:\w+ ){5,6}\w+\n){8}$/.test(text)) continue;
        assert.deepEqual([parseDeal(text), importDeal(text)], [deal, deal], text);
      }
    }
  });

  test('is in our order in growing lines, and with the table on one line', () => {
    for (const lengths of [
      [1, 2, 3, 4, 5, 6, 7, 12, 12],
      [28, 24],
    ]) {
      assert.deepEqual([parseDeal(inLines(lengths)), importDeal(inLines(lengths))], [deal, deal]);
    }
  });

  test('is refused where its lines show an order that cannot be read', () => {
    refuses(inLines([24, 28]), /^groups of 24, 28 cards are not a layout/);
    refuses(`Here is what I had: ${inLines([24, 28])}`, /^groups of 24, 28/);
    refuses(inLines([23, 2, 2, 3, 4, 5, 6, 7]), /^groups of 23, 2, 2/);
    refuses(inLines([7, 7, 7, 7, 6, 6, 6, 6]), /are a FreeCell board/);
  });

  test('has its faults named', () => {
    refuses(deal.replace('7S', '1X'), /^"1X" is not a card; 7S is missing$/);
    refuses(null, /null/);
  });
});

describe('what takes only our notation', () => {
  const record = Game.start({ deal }).toRecord();

  test('refuses another order, and never reads it as another deal', () => {
    for (const [format, write] of Object.entries(WRITERS).filter(([name]) => name !== 'ourLines')) {
      const text = write(deal);
      const refusal = { code: 'bad-deal', message: /see importDeal/ };
      assert.throws(() => parseDeal(text), refusal, format);
      assert.throws(() => Game.fromRecord({ ...record, deal: text }), refusal, format);
      assert.throws(() => verify(record, { deal: text }), refusal, format);
      assert.equal(Game.start({ deal: text }).deal, deal, format);
    }
  });
});

describe('a board is refused', () => {
  const board = WRITERS.solverBoard(deal);

  test('from a game under way', () => {
    refuses(board.replace('H-0', 'H-A'), /foundations; .* under way$/);
    refuses(board.replace(`==> ${stock[0]}`, `${stock[0]} ==>`), /cards have been drawn/);
    refuses(`${board.replace(` ${stock[0]}`, '')}\nWaste: ${stock[0]}`, /cards in the waste/);
    refuses(board.replace(` ${stock[0]}`, ''), /52 cards, not 51/);
    refuses(`${board.replace(': QC', ':')} QC`, /^groups of 24 \(stock\), 2, 3, 4, 5, 6, 8 cards/);
    refuses(board.replace('<9D>', '9D'), /not the covered cards of column 2/);
  });

  test('from another game', () => {
    refuses(`Freecells:\n${inLines([7, 7, 7, 7, 6, 6, 6, 6]).replace(/^/gm, ': ')}`, /are a FreeCell board/);
    refuses(`Talon: ${inLines([24, 7, 7, 7, 7])}`, /^groups of 24 \(stock\), 7, 7, 7, 7 cards/);
  });

  test('when it is damaged', () => {
    refuses(WRITERS.board(deal).replaceAll('\n', ' '), /Write a line for each column/);
    refuses(board.replace('<9D>', '<9X>'), /^"9X" is not a card; 9D is missing$/);
    refuses(board.replace('<9D>', '<QC>'), /^QC appears twice; 9D is missing$/);
    refuses(`${board}\n${board}`, /more than one deal/);
  });
});

test('digits are refused when they are not 52 cards in rows', () => {
  const digits = WRITERS.digits(deal);
  refuses(digits.slice(1), /^Klondike-Solver digits: a deal has 156 digits, not 155$/);
  refuses(`145${digits.slice(3)}`, /card 1, 145, is not a rank/);
  refuses(`${digits}\n${digits}`, /more than one deal/);
  refuses(inLines([1, 2, 3, 4, 5, 6, 7, 24], digits.match(/.../g)), /these lines are columns/);
});

test('JSON is refused when it is not the start of a game', () => {
  const json = (changes) => JSON.stringify({ 'tableau piles': columns, stock, ...changes });
  refuses(json().slice(0, -7), /52 cards, not 51/);
  refuses(json({ stock: stock.slice(1), waste: [stock[0]] }), /cards in the waste/);
  refuses(json({ stock: stock.slice(1), foundation: [[], [stock[0]], [], []] }), /cards in the foundations/);
  refuses(json({ 'tableau piles': [...columns, stock], stock: undefined }), /groups of 1 .*, 24 cards/);
});

describe('a Green Felt link', () => {
  const link = (number) => `https://greenfelt.net/klondike?game=${number}`;

  /** In whole numbers of any size, to show that the largest games lose no digits. */
  function shuffleOf(number) {
    const cards = [...DECK];
    for (let step = 1n; step <= 364n; step++) {
      const one = Number((step - 1n) % 52n);
      const other = Number(((BigInt(number) * 16807n ** step) % 2147483647n) % 52n);
      [cards[one], cards[other]] = [cards[other], cards[one]];
    }
    return cards.reverse();
  }

  test('deals its shuffle row by row', () => {
    for (const number of [1, 90210, 2 ** 31 + 5, 2 ** 32 - 1]) {
      const { rows, stock } = pilesOf(importDeal(link(number)));
      assert.deepEqual([...rows.flat(), ...stock], shuffleOf(number));
    }
  });

  test('is found however it is pasted', () => {
    const spellings = [
      ...Object.values(PASTINGS).map((paste) => paste(link(77))),
      'www.greenfelt.net/klondike3?from=mail&game=77#top',
      `Try [${link(77)}](${link(77)}).`,
    ];
    for (const text of spellings) assert.equal(importDeal(text), importDeal(link(77)), text);
  });

  test('is refused unless it names one deal of Klondike', () => {
    refuses('https://greenfelt.net/freecell?game=77', /^Green Felt link: it is for "freecell"/);
    refuses('https://greenfelt.net/klondike', /names no deal/);
    for (const number of ['', 0, -5, '7x', '1,234', 2 ** 32])
      refuses(link(number), /must be a number from 1/);
    refuses(`${link(1)} ${link(2)}`, /more than one deal/);
    refuses('https://notgreenfelt.net/klondike?game=77', /is not a card/);
  });
});

test('a text over the limit is refused, and one that repeats itself is judged quickly', () => {
  assert.throws(() => importDeal(deal.padEnd(256 * 1024 + 1)), { code: 'too-large' });
  const start = performance.now();
  for (const filler of [' ', '\n', '<', '1', '{', '\u0301\u0316']) {
    for (const head of ['x', `${WRITERS.board(deal).slice(0, -3)} x`]) {
      assert.throws(() => importDeal(`${head}${filler.repeat(60_000)}x`), { code: 'bad-deal' });
    }
  }
  assert.ok(performance.now() - start < 3000);
});
