import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, test } from 'node:test';
import { linkTo } from '../../src/core/link.js';
import { klondike } from '../../src/games/klondike/definition.js';
import { readTypedDeal } from '../../src/core/typed-deal.js';
import { freecell } from '../../src/games/freecell/definition.js';
import { registerLocale } from '../../src/locales/registry.js';
import { createTranslator } from '../../src/locales/translator.js';
import { headerTextsOf } from '../../src/ui/dialogs/deal/header-texts.js';
import { gameOf, LADDER } from '../games/klondike/deals.js';
import { WRITERS } from '../games/klondike/engine/deal-writers.js';

const english = headerTextsOf(createTranslator('en'));
const read = (typed, game = klondike, headers = [english]) =>
  readTypedDeal(game, game.parseRules({}), typed, headers);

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
      'Deal #42',
      'Deal no. 42',
      'Game #42',
      'Klondike game number 42',
      'Seed: 42',
      'I won in 3:07. Can you?\nDeal 42',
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
    ['042', 'Deal 042'],
    ['game-5', 'Deal game-5'],
    ['2025 cup', '2025 cup', 'Deal 2025 cup'],
    ['try hard', 'Try Hard'],
    ['acts', 'acts'],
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

describe('a FreeCell number', () => {
  test('is read among the words that other programs put around it', () => {
    for (const typed of ['Game #617', 'ms617', 'MS-617', 'FreeCell Game #617', 'Microsoft FreeCell deal 617'])
      assert.deepEqual(read(typed, freecell), { seed: '617' }, typed);
  });

  test('outside the Windows range is refused, unless it is named as our own deal', () => {
    for (const typed of ['0', 'Game #-1', '2147483648', 'ms8,589,934,591'])
      assert.throws(() => read(typed, freecell), /is not a Windows deal/, typed);
    assert.deepEqual(read('Deal 2147483648', freecell), { seed: '2147483648' });
  });
});

describe('the name in the header', () => {
  const files = readdirSync(new URL('../../src/locales', import.meta.url));
  for (const language of files.flatMap((file) => /^(\w\w)\.ts$/.exec(file)?.[1] ?? [])) {
    test(`gives its deal in ${language}, and on an English page`, async () => {
      registerLocale(language, (await import(`../../src/locales/${language}.js`))[language]);
      const t = createTranslator(language);
      const names = ['617', '617-2', 'spring cup'].map((seed) => [seed, t('deal.named', { seed })]);
      const days = ['2025-03-10', '2024-12-01'].map((day) => [day, t.date(day)]);
      const readOwn = (typed) => read(typed, klondike, [headerTextsOf(t), english]);
      for (const [seed, name] of [...names, ...days]) {
        assert.deepEqual(readOwn(name), { seed }, name);
        for (const difficulty of ['easy', 'medium', 'hard', 'expert']) {
          const shown = `${name} ${t(`difficulty.${difficulty}`)}`;
          assert.deepEqual(readOwn(`${t('daily.done')}\n${shown}`), { seed, difficulty }, shown);
          if (seed !== 'spring cup') assert.equal(read(shown).seed, seed, shown);
        }
      }
    });
  }

  test('may have its difficulty in lower case', () =>
    assert.deepEqual(read('Deal 617 hard'), { seed: '617', difficulty: 'hard' }));

  test('is refused if it does not say which deal it is', () => {
    assert.throws(() => read('Custom deal'), /paste its cards or its link/);
    assert.throws(() => read('10/03/2025'), /YYYY-MM-DD/);
  });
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
    for (const length of [8, 60]) assert.throws(() => read(deal.slice(0, length)), { code: 'bad-deal' });
  });

  test('in a notation that is not read is refused, and never hashed', () => {
    const ranks = deal.replace(/[CDHS]/g, '');
    const texts = [
      ranks,
      ranks.replaceAll(' ', ''),
      deal.replace(/(\S)(\S)/g, '$2$1'),
      '🂡🂢🂣🂤🂥🂦🂧🂨',
      [...Array(52).keys()].join(),
    ];
    for (const text of texts) assert.throws(() => read(text), { code: 'bad-deal' }, text);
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
