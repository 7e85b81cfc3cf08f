import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, test } from 'node:test';
import { dealFromSeed } from '../../src/games/klondike/engine/index.js';
import { piles } from '../../src/games/klondike/piles.js';
import { createTranslator } from '../../src/locales/translator.js';
import { cardName, pileName } from '../../src/table/names.js';
import { en } from './english.js';

const QUEEN_OF_HEARTS = {
  ar: 'ملكة كبة',
  de: 'Herz-Dame',
  es: 'reina de corazones',
  fr: 'dame de cœur',
  it: 'donna di cuori',
  ja: 'ハートのクイーン',
  ko: '하트 퀸',
  nl: 'hartenvrouw',
  pl: 'dama kier',
  pt: 'dama de copas',
  ru: 'дама червей',
  tr: 'kupa kızı',
  uk: 'дама чирв',
  zh: '红桃Q',
};
const TAGS = Object.keys(QUEEN_OF_HEARTS);
const locales = await Promise.all(
  TAGS.map(async (tag) => [tag, (await import(`../../src/entries/locales/${tag}.js`)).default]),
);

const COUNTS = Array.from({ length: 200 }, (_, count) => count + 1);
const formsOf = (text) => Object.entries(typeof text === 'string' ? { other: text } : text);
const placeholders = (text) => [...new Set(text.match(/\{[^}]*\}?|\}/g))].sort();

test('every locale file is checked here', () => {
  const files = readdirSync(new URL('../../src/entries/locales', import.meta.url));
  const tags = files.flatMap((file) => file.match(/^(?!en)[a-z]{2}(?=\.ts$)/) ?? []);
  assert.deepEqual(tags.sort(), TAGS);
});

for (const [tag, texts] of locales) {
  describe(tag, () => {
    const t = createTranslator(tag);
    const plurals = new Intl.PluralRules(tag);

    test('registers itself, with its direction', () => {
      assert.equal(t.language, tag);
      assert.equal(cardName(t, 'QH'), QUEEN_OF_HEARTS[tag]);
      assert.equal(t('direction'), tag === 'ar' ? 'rtl' : 'ltr');
    });

    test('has the keys of English, and no sentence left empty or in English', () => {
      assert.deepEqual(Object.keys(texts).sort(), Object.keys(en).sort());
      for (const [key, text] of Object.entries(texts)) {
        for (const [, wording] of formsOf(text)) {
          assert.match(wording, /^\S(.*\S)?$/, key);
          if (/\w \w+ \w/.test(wording)) assert.notEqual(wording, en[key].other ?? en[key], key);
        }
      }
    });

    test('loses no placeholder and makes none up', () => {
      for (const [key, text] of Object.entries(texts)) {
        const expected = placeholders(en[key].other ?? en[key]);
        for (const [form, wording] of formsOf(text)) {
          // Words may say the count only where it is certain: the Russian `one` also serves 21.
          const isCertain = COUNTS.filter((count) => plurals.select(count) === form).length === 1;
          const found = placeholders(
            isCertain && en[key].other && expected.includes('{count}') ? `${wording}{count}` : wording,
          );
          assert.deepEqual(found, expected, `${key}, ${form}`);
        }
      }
    });

    test('has every plural form', () => {
      const { pluralCategories } = plurals.resolvedOptions();
      // A Turkish noun stays singular after a number, and a number after a colon governs no noun.
      const needsNoForms = (text) =>
        pluralCategories.length === 1 || tag === 'tr' || /: \{count\}\.?$/.test(text);
      for (const key of Object.keys(en).filter((key) => en[key].other)) {
        const text = texts[key];
        if (typeof text === 'string') assert.ok(needsNoForms(text), key);
        else assert.deepEqual(Object.keys(text).sort(), pluralCategories.toSorted(), key);
      }
    });

    test('keeps the figures of the scoring rules', () => {
      for (const key of Object.keys(en).filter((key) => /(^|\.)help\./.test(key))) {
        const found = texts[key].match(/\d+/g) ?? [];
        const lost = (en[key].match(/\d\d+|5/g) ?? []).filter((figure) => !found.includes(figure));
        assert.deepEqual(lost, [], key);
      }
    });

    test('names the same cards in each lesson', () => {
      const signsIn = (text) => (text.match(/(10|[2-9AJQK])[♣♦♥♠]/g) ?? []).sort();
      for (const key of Object.keys(en).filter((key) => key.includes('lesson.'))) {
        assert.deepEqual(signsIn(texts[key]), signsIn(en[key]), key);
      }
    });

    test('tells apart the 52 cards, the 13 piles and the buttons', () => {
      const distinct = (items, name) => new Set(items.map((item) => name(t, item))).size;
      const buttons = Object.keys(en).filter((key) => key.startsWith('button.'));
      assert.equal(distinct(dealFromSeed(1).split(' '), cardName), 52);
      assert.equal(distinct(piles(null), pileName), 13);
      assert.equal(new Set(buttons.map((key) => t(key))).size, buttons.length);
    });
  });
}

test('nouns agree with their numbers', () => {
  const undone = (tag, counts) => counts.map((count) => createTranslator(tag)('say.undone', { count }));
  assert.deepEqual(undone('ru', [21, 3, 11]), ['Отменён 21 ход.', 'Отменено 3 хода.', 'Отменено 11 ходов.']);
  assert.deepEqual(undone('pl', [1, 22, 21]), [
    'Cofnięto 1 ruch.',
    'Cofnięto 22 ruchy.',
    'Cofnięto 21 ruchów.',
  ]);
  assert.deepEqual(undone('ar', [2]), ['تم التراجع عن نقلتين.']);
});

test('no Korean particle follows the name of a card or a pile', () => {
  const wordings = Object.values(Object.fromEntries(locales).ko);
  assert.deepEqual(
    wordings.filter((wording) => /\{(cards?|pile)\}\p{Script=Hangul}/u.test(wording)),
    [],
  );
});
