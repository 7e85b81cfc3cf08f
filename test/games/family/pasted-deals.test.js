// The layouts are written here from the docs, without the readers' own tables.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { dealFromSeed } from '../../../src/core/deal.js';
import { dealReaders } from '../../../src/core/deals/readers.js';
import { seededRandom, shuffled } from '../../../src/core/random.js';
import { FAMILY } from './games.js';

const TABLES = {
  klondike: { by: 'Column', sizes: [1, 2, 3, 4, 5, 6, 7] },
  freecell: { by: 'Column', sizes: [7, 7, 7, 7, 6, 6, 6, 6] },
  spider: { by: 'Column', sizes: [6, 6, 6, 6, 5, 5, 5, 5, 5, 5] },
  golf: { by: 'Column', sizes: [5, 5, 5, 5, 5, 5, 5], hasWaste: true },
  pyramid: { by: 'Row', sizes: [1, 2, 3, 4, 5, 6, 7] },
  tripeaks: { by: 'Row', sizes: [3, 6, 9, 10], hasWaste: true },
};

function cut(deal, sizes) {
  const cards = deal.split(' ');
  return [...sizes.map((size) => cards.splice(0, size)), cards];
}

const filled = (groups) => groups.filter(({ length }) => length);
const lines = (groups) =>
  filled(groups)
    .map((cards) => cards.join(' '))
    .join('\n');
const labelled = (label, cards) => (cards.length ? [label, ...cards] : []);
const wrapped = (text, width) => text.replace(new RegExp(`(.{1,${width}})(?: |\n|$)`, 'g'), '$1\n');
const withTens = (text) => text.replace(/T(?=[CDHS]\b)/g, '10');
const rowsOf = (columns) =>
  filled([0, 1, 2, 3, 4, 5, 6].map((row) => columns.flatMap((cards) => cards[row] ?? [])));

const PARTINGS = {
  lines,
  semicolons: (groups) => lines(groups).replaceAll('\n', '; '),
  commas: (groups) => lines(groups).replaceAll('\n', ', '),
  slashes: (groups) => lines(groups).replaceAll('\n', ' / '),
  'two spaces': (groups) => lines(groups).replaceAll('\n', '  '),
  'two tabs': (groups) => lines(groups).replaceAll(' ', '\t').replaceAll('\n', '\t\t'),
  'wide spaces': (groups) => lines(groups).replaceAll(' ', '  ').replaceAll('\n', '    '),
  YAML: (groups) => lines(groups).replace(/^/gm, '-_-_').replaceAll(' ', '\n  - ').replaceAll('_', ' '),
  'joined cards': (groups) => lines(groups).replaceAll(' ', '').replaceAll('\n', ' '),
  paragraphs: (groups) => lines(groups).replaceAll('\n', '\n\n').replaceAll(' ', '\n'),
  JSON: (groups) => JSON.stringify(filled(groups)),
  'indented JSON': (groups) => JSON.stringify(filled(groups), null, 2),
  spreadsheet: (groups) =>
    filled(groups)
      .map((cards) => cards.concat(Array(80 - cards.length).fill('')).join())
      .join('\n'),
  Markdown: (groups) => lines(groups).replaceAll(' ', ' | ').replace(/^.*/gm, '| $& |'),
};

const SPELLINGS = [
  (text) => text,
  withTens,
  (text) => text.toLowerCase(),
  (text) => text.replace(/(?<=\b[2-9TJQKA])[CDHS]\b/g, (suit) => `${'♣♦♥♠'['CDHS'.indexOf(suit)]}\ufe0f`),
  (text) => `\ufeff${text.replaceAll('\n', '\r\n').replaceAll(' ', '\xa0')}\r\n`,
  (text) => `\`\`\`text\n${text}\n\`\`\``.replace(/^/gm, '> '),
  (text) => `Game #12: I never got through the stock\n${text}\nAs you see, the QH is buried. Ideas??`,
];

function pilesOf(name, deal) {
  const { sizes, hasWaste } = TABLES[name];
  const piles = cut(deal, [...sizes, hasWaste ? 1 : 0]);
  const [waste, stock] = piles.splice(-2);
  return { piles, waste, stock };
}

function listedForms(name, deal) {
  const { by } = TABLES[name];
  const { piles, waste, stock } = pilesOf(name, deal);
  const tables = by === 'Column' ? [piles, rowsOf(piles)] : [piles];
  if (name === 'spider')
    tables.push([...rowsOf(piles.map((cards) => cards.slice(0, -1))), piles.map((cards) => cards.at(-1))]);
  const rest = [labelled('Waste:', waste), labelled('Stock:', stock)];
  const numbered = (label) => lines([...piles.map((cards, index) => [label(index + 1), ...cards]), ...rest]);
  const isFree = (pile, index) => (by === 'Row' ? pile === piles.at(-1) : index === pile.length - 1);
  const marked = piles.map((pile) => [
    ':',
    ...pile.map((card, index) => (isFree(pile, index) ? card : `<${card}>`)),
  ]);
  const board = lines([['Foundations:', ...waste], labelled('Talon:', stock), ...marked]);
  const json = { stock: stock.toReversed(), 'tableau piles': piles, hole: waste[0], cells: [] };
  return [
    deal.replaceAll(' ', ''),
    `<my-game deal="${deal}"></my-game>`,
    `I ran out of stock. Look at the last row: ${deal}`,
    wrapped(withTens(deal), 72),
    ...tables.flatMap((table) => [
      ...Object.values(PARTINGS).map((write) => write([...table, waste, stock])),
      lines([...rest.toReversed(), ...table]),
      wrapped(lines([...table, ...rest]), 40),
      lines([['Tableau'], ...table, ...rest]).replaceAll(': ', '\n'),
    ]),
    ...[(n) => `${n}:`, (n) => `${n - 1}.`, (n) => `${n}`, (n) => `[${n}]`, (n) => `**${by} ${n}:**`].map(
      numbered,
    ),
    board,
    board.replaceAll('\n', ' '),
    ...(by === 'Column'
      ? [JSON.stringify(json), JSON.stringify(json, null, 1).replace(/"(.*?)"/g, '“$1”')]
      : []),
  ];
}

function unlistedGroups(name, deal, random) {
  const { piles, waste, stock } = pilesOf(name, deal);
  const uneven = cut(deal, shuffled([2, 5, 9, 12, 14], random));
  const foreign = Object.entries(TABLES).filter(
    ([other, { sizes }]) => other !== 'spider' && `${sizes}` !== `${TABLES[name].sizes}`,
  );
  return [
    uneven,
    ...foreign.map(([, { sizes }]) => cut(deal, sizes)),
    ...(name === 'klondike' ? [] : [[stock, waste, ...piles.toReversed()]]),
    ...(waste.length
      ? [
          [...piles, stock, waste],
          [waste, ...piles, stock],
        ]
      : []),
  ];
}

for (const { name, engine, ruleSets } of FAMILY) {
  const { importDeal, parseDeal, Game } = engine;
  const deals = [`${name} 1`, `${name} 2`].map((seed) => Game.start({ seed, ...ruleSets.at(-1) }).deal);
  const refuses = (text, message) =>
    assert.throws(() => importDeal(text), { code: 'bad-deal', message }, text);

  describe(`a pasted deal of ${name}`, () => {
    const [deal] = deals;
    const { piles, waste, stock } = pilesOf(name, deal);
    const rest = [labelled('Waste:', waste), labelled('Stock:', stock)];

    test('reads back as itself in every listed layout and spelling', () => {
      for (const cards of deals) {
        for (const text of listedForms(name, cards).flatMap((form) => SPELLINGS.map((spell) => spell(form))))
          assert.doesNotThrow(() => assert.equal(importDeal(text), cards), text);
      }
    });

    test('is refused in any other grouping, with a layout that is accepted', () => {
      const random = seededRandom(name);
      const advice = RegExp(`Write a line for each .*\\(${TABLES[name].sizes.join(', ')} cards\\)`);
      for (const groups of unlistedGroups(name, deal, random)) {
        for (const write of Object.values(PARTINGS)) {
          for (const spell of SPELLINGS) refuses(spell(write(groups)), advice);
        }
      }
    });

    test('is in our order at any width, unless the lines may be rows', () => {
      const rowLength = { golf: 7, freecell: 8, spider: 10 }[name];
      for (let length = 1; length <= 60; length++) {
        const text = wrapped(deal, 3 * length - 1);
        if (length !== rowLength) assert.equal(parseDeal(withTens(text)), deal, text);
        else if (stock.length) refuses(text, /may be rows or a wrapped list/);
      }
    });

    test('is refused if one comma, tab or space parts a stock from the table after it', () => {
      for (const sign of stock.length ? [', ', '\t', '  '] : [])
        refuses(`${stock.join(' ')}${sign}${[...waste, ...piles.flat()].join(' ')}`, /not a layout/);
    });

    test('is refused unread in a very long text, but not for the space around it', () => {
      for (const note of ['word '.repeat(2000), '\ufdfa'.repeat(1000)])
        refuses(`${note}\n${deal}`, /over 10000 characters/);
      assert.equal(importDeal(`${'\n'.repeat(20_000)}${deal}${' '.repeat(20_000)}`), deal);
    });

    test('is refused where its labels or marks contradict the layout', () => {
      const countingDown = piles.map((cards, index) => [`${piles.length - index}:`, ...cards]);
      refuses(lines([...countingDown, ...rest]), /another order/);
      const otherWord = TABLES[name].by === 'Row' ? 'Column' : 'Row';
      refuses(
        lines([...piles.map((cards, index) => [`${otherWord} ${index + 1}:`, ...cards]), ...rest]),
        /another order/,
      );
      refuses(lines([...piles, ...rest]).replace(/\S+$/m, '<$&>'), /not the covered cards/);
      const lastMarked = piles.map((cards) => [...cards.slice(0, -1), `(${cards.at(-1)})`]);
      refuses(lines([...lastMarked, ...rest]), /not the covered cards/);
      refuses(`Stock: ${deal}`, stock.length ? /groups of \d+ \(stock\) cards/ : /has no stock/);
    });

    test('has the true cause of a refusal named', () => {
      refuses(deal.replace(/^\S+ \S+/, '?? ??'), /"\?\?" is an unknown card/);
      refuses(deal.replace(/[CDHS]/g, ''), /a rank and a suit/);
      refuses(`1X${deal.slice(2)}`.replaceAll(' ', ''), /"1X" is not a card/);
      refuses(`Foundations: H-A C-0\n${deal}`, /game under way/);
      refuses(`${deal}\n\n${deals[1]}`, /more than one deal/);
      const yaml = `tableau piles: ${JSON.stringify(piles)}\nwaste: [${waste}]\nstock: [${stock}]`;
      for (const text of stock.length ? [JSON.stringify({ tableau: piles, waste, stock }), yaml] : [])
        refuses(text, /which end of the stock/);
    });
  });
}

test('a FreeCell board is never a wrapped list, even if tens written as 10 fill its short lines', () => {
  const others = dealFromSeed(1).match(/[^T ][CDHS]/g);
  function boardOf(sizes) {
    const [cards, tens] = [[...others], ['10C', '10D', '10H', '10S']];
    return lines(
      sizes.map((size) => [...cards.splice(0, size === 7 ? 7 : 5), ...(size === 7 ? [] : [tens.pop()])]),
    );
  }
  for (const { name, engine } of FAMILY.filter(({ name }) => name !== 'spider')) {
    const message = name === 'freecell' ? /another order, or a game under way/ : /are a FreeCell board/;
    assert.throws(() => engine.importDeal(boardOf([7, 6, 7, 6, 7, 6, 7, 6])), message, name);
    if (name !== 'freecell')
      assert.throws(() => engine.importDeal(boardOf(TABLES.freecell.sizes)), message, name);
  }
});

test("Spider's stock is refused where its order is in doubt", () => {
  const { importDeal, dealFromSeed } = FAMILY.find(({ name }) => name === 'spider').engine;
  const deal = dealFromSeed(1, { suits: 4 });
  assert.throws(() => importDeal(lines(cut(deal, [...TABLES.spider.sizes, ...Array(9).fill(5)]))), /Write/);
  const file = cut(deal, [10, 10, 10, 10, 10, 4]).map((cards) => `${cards},`);
  assert.throws(() => importDeal(['spider', ...file].join('\n')), /last deal first/);
});

test('a game that lists no layouts reads the plain forms, and refuses groups', () => {
  const { importDeal, isDealText } = dealReaders();
  const deal = dealFromSeed(1);
  for (const text of [deal, wrapped(deal, 40), deal.replaceAll(' ', ''), JSON.stringify(deal.split(' '))]) {
    for (const spell of SPELLINGS)
      assert.deepEqual([isDealText(spell(text)), importDeal(spell(text))], [true, deal]);
  }
  assert.throws(() => importDeal(lines(cut(deal, [3, 9, 5]))), /groups of 3, 9, 5, 35 .* on one line/);
});
