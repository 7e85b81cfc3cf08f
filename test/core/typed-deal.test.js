import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { linkTo } from '../../src/core/link.js';
import { klondike } from '../../src/games/klondike/variant.js';
import { readTypedDeal } from '../../src/core/typed-deal.js';
import { gameOf, LADDER } from '../games/klondike/deals.js';
import { WRITERS } from '../games/klondike/engine/deal-writers.js';

const { rules } = gameOf({ seed: 1 });
const read = (typed) => readTypedDeal(klondike, rules, typed, 'Deal {seed}');

describe('a typed seed', () => {
  for (const [seed, ...spellings] of [
    [
      '42',
      '42',
      ' 42 ',
      '#42',
      '# 42',
      'No. 42',
      '042',
      '４２',
      '٤٢',
      '४२',
      '42\u200b',
      '\u200f42',
      'deal 42',
      'Try deal 42!',
      '“42”.',
    ],
    ['12345', '12,345', '12.345', '12 345', '12\u202f345', "12'345", '١٢٬٣٤٥'],
    ['0', '000'],
    ['9-1', '#9-1', 'Deal 9-1'],
    ['2026-03-09', '２０２６-０３-０９'],
    ['spring cup', 'spring cup\u200b'],
    ['spring cup 2', 'spring\ncup 2'],
    ['talon: 3d', 'talon: 3d'],
    ['31415926535897932384626433', '31415926535897932384626433'],
    ['1.5', '1.5'],
    ['why not?', 'why not?'],
    ['deal me in', 'deal me in'],
  ]) {
    test(seed, () => {
      for (const typed of spellings) assert.deepEqual(read(typed), { seed }, typed);
    });
  }

  test('is judged quickly, whatever it repeats', () => {
    const start = performance.now();
    for (const filler of [' ', '.', '\u0301\u0316']) {
      assert.throws(() => read(`x${filler.repeat(60_000)}x`), { code: 'too-large' });
      assert.throws(() => read(`https://example.com/${filler.repeat(60_000)}x`), { code: 'bad-deal' });
    }
    assert.ok(performance.now() - start < 3000);
  });

  test('that is too long is refused', () =>
    assert.throws(() => read('x'.repeat(201)), { code: 'too-large' }));
});

describe('a pasted deal', () => {
  const { deal } = gameOf({ deal: LADDER });

  test('opens, in any spelling and after the words of an invitation', () => {
    const spellings = [deal, deal.toLowerCase(), deal.replaceAll(' ', ',\n'), `Can you win this? ${deal}`];
    for (const typed of spellings) assert.equal(gameOf(read(typed)).deal, deal);
  });

  test('opens in the formats of other tools, whose links are addresses too', () => {
    for (const write of Object.values(WRITERS)) assert.deepEqual(read(write(deal)), { deal });
    assert.deepEqual(read(`${deal}\nfrom https://example.com/?page=2`), { deal });
    const link = 'https://greenfelt.net/klondike?game=7';
    assert.deepEqual(read(`Try this (${link}).`), { deal: klondike.importDeal(link) });
    assert.throws(() => read(link.replace('klondike', 'spider')), /Green Felt link: it is for "spider"/);
    assert.throws(() => read(WRITERS.digits(deal).slice(0, 60)), /156 digits, not 60/);
  });

  test('that is cut short is refused, and never hashed', () => {
    assert.throws(() => read(deal.slice(0, 60)), { code: 'bad-deal' });
  });
});

describe('a pasted link', () => {
  const link = linkTo(klondike, gameOf({ seed: 'spring cup', draw: 3 }));
  const address = `https://example.com/play?${new URLSearchParams({ utm: 1, deal: link })}`;

  test('opens, bare or in an address or a message', () => {
    const addresses = [address, `${address}#top`, address.replace('https://', '')];
    const messages = [`Can you win this? ${address}\n`, `Try this one (${address}).`];
    for (const typed of [link, ...addresses, ...messages]) assert.deepEqual(read(typed), { link }, typed);
  });

  test('that is damaged, or an address with none, is refused', () => {
    assert.throws(() => read(link.slice(0, -2)), /changed|cut/);
    assert.throws(() => read('https://example.com/play?page=2'), /no deal in that address/);
  });
});
