import assert from 'node:assert/strict';
import { beforeEach, describe, test } from 'node:test';
import { registerLocale as registerInKlondike } from '../../src/entries/klondike/index.js';
import { registerLocale as registerInSpider } from '../../src/entries/spider/index.js';
import { en } from '../../src/locales/en.js';
import { registerLocale, registry } from '../../src/locales/registry.js';
import { createTranslator } from '../../src/locales/translator.js';
import { GAME_TEXTS } from './english.js';

beforeEach(() => {
  registry().languages.clear();
  registry().listeners.clear();
  registerLocale('de', { score: 'Punkte', moves: 'Züge' });
});

describe('choosing the language', () => {
  test('each text falls back from de-AT to de to English', () => {
    registerLocale('de-AT', { score: 'Punktestand' });
    const t = createTranslator('de-AT');
    assert.deepEqual([t('score'), t('moves'), t('time')], ['Punktestand', 'Züge', 'Time']);
    assert.equal(createTranslator('de')('score'), 'Punkte');
    assert.equal(createTranslator('de-CH')('score'), 'Punkte');
  });

  test('case, spaces and underscores in a tag do not matter', () => {
    for (const tag of ['DE-at', ' de-AT ', 'de_AT']) {
      const t = createTranslator(tag);
      assert.deepEqual([t('score'), t.language], ['Punkte', 'de-AT'], tag);
    }
  });

  test('a language that is not registered is English, and says so', () => {
    for (const tag of ['', 'sv', 'den', '-', '!?', 'constructor', '__proto__']) {
      const t = createTranslator(tag);
      assert.deepEqual([t('score'), t.language, t.number(1234)], ['Score', 'en', '1,234'], tag);
    }
  });

  test('a malformed tag that starts with a registered language gets its texts, and still formats', () => {
    for (const tag of ['de-', 'de--AT', 'de-not a tag']) {
      const t = createTranslator(tag);
      assert.equal(t('score'), 'Punkte', tag);
      assert.equal(t('say.undone', { count: 2 }), 'Undid 2 moves.', tag);
      assert.match(t.date('2024-03-09'), /2024/, tag);
    }
  });
});

describe('overrides', () => {
  test('win over the language, one key at a time', () => {
    const t = createTranslator('de', { score: 'Taler' });
    assert.deepEqual([t('score'), t('moves')], ['Taler', 'Züge']);
  });

  test('may be empty, have plural forms, or have none', () => {
    const t = createTranslator('en', {
      score: '',
      'say.undone': 'Back {count}',
      'say.redone': { one: 'Once', other: '{count} times' },
    });
    assert.equal(t('score'), '');
    assert.equal(t('say.undone', { count: 1 }), 'Back 1');
    assert.equal(t('say.redone', { count: 1 }), 'Once');
    assert.equal(t('say.redone', { count: 3 }), '3 times');
  });

  test('that are not texts are passed over', () => {
    for (const score of [undefined, null, 7, true, [], {}, { one: 'Point' }, { other: 7 }, () => 'Points']) {
      assert.equal(createTranslator('de', { score })('score'), 'Punkte');
    }
    for (const overrides of [null, 7, 'score', []]) {
      assert.equal(createTranslator('de', overrides)('score'), 'Punkte');
    }
  });
});

describe('the texts of one game', () => {
  const translatorOf = (name, strings) => createTranslator('de', strings, { name, texts: GAME_TEXTS[name] });
  const goals = (strings) => ['klondike', 'spider'].map((name) => translatorOf(name, strings)('help.goal'));

  test('need no prefix in that game’s registerLocale, and do not reach another game', () => {
    registerInKlondike('de', { 'help.goal': 'Ziel K', time: 'Zeit' });
    assert.deepEqual(goals(), ['Ziel K', GAME_TEXTS.spider['help.goal']]);
    assert.equal(translatorOf('spider')('time'), 'Zeit');
  });

  test('take the game’s name as a prefix in another game’s registerLocale', () => {
    registerInKlondike('de', { 'spider.help.goal': 'Ziel S' });
    registerInSpider('de', { 'klondike.help.goal': 'Ziel K' });
    assert.deepEqual(goals(), ['Ziel K', 'Ziel S']);
  });

  test('can be overridden with or without the prefix, and the prefixed key wins', () => {
    assert.deepEqual(goals({ 'help.goal': 'Ziel', 'spider.help.goal': 'Ziel S' }), ['Ziel', 'Ziel S']);
  });

  test('come from a locale file, for every game', async () => {
    const { default: de } = await import('../../src/entries/locales/de.js');
    for (const name of Object.keys(GAME_TEXTS)) {
      assert.equal(translatorOf(name)('help.goal'), de[`${name}.help.goal`], name);
    }
  });
});

describe('placeholders', () => {
  test('a value is put in as it is', () => {
    const t = createTranslator('en', { 'deal.named': '#{seed}' });
    for (const seed of ['', '1234', '$&', '{seed}', '<b>'])
      assert.equal(t('deal.named', { seed }), `#${seed}`);
  });

  test('one without a value stays in view', () => {
    assert.equal(createTranslator('en', { score: 'Score of {player}' })('score'), 'Score of {player}');
  });

  test('a number is written as the language writes it', () => {
    assert.equal(
      createTranslator('de', { 'share.score': '{score}' })('share.score', { score: 1234 }),
      '1.234',
    );
  });
});

describe('plurals', () => {
  const forms = Object.fromEntries(
    ['zero', 'one', 'two', 'few', 'many', 'other'].map((form) => [form, form]),
  );
  function formsOf(tag, counts, text = forms) {
    registerLocale(tag, { 'say.undone': text });
    const t = createTranslator(tag);
    return counts.map((count) => t('say.undone', { count })).join(' ');
  }

  test('follow the rules of the language', () => {
    assert.equal(formsOf('en', [0, 1, 2, 21]), 'other one other other');
    assert.equal(formsOf('fr', [0, 1, 2]), 'one one other');
    assert.equal(formsOf('ru', [1, 2, 5, 11, 21]), 'one few many many one');
    assert.equal(formsOf('ar', [0, 1, 2, 3, 11, 100]), 'zero one two few many other');
  });

  test('a missing form gives `other`', () => {
    assert.equal(formsOf('ru', [1, 2], { one: 'one', other: 'other' }), 'one other');
  });
});

describe('numbers, times and dates', () => {
  test('money is in whole dollars, with a plain dollar sign', () => {
    const amounts = (tag) => [0, -52, 1234].map(createTranslator(tag).money);
    assert.deepEqual(amounts('en'), ['$0', '-$52', '$1,234']);
    assert.deepEqual(amounts('en-GB'), ['$0', '-$52', '$1,234']);
    assert.deepEqual(amounts('de'), ['0\u00a0$', '-52\u00a0$', '1.234\u00a0$']);
  });

  test('a list is joined as the language joins it', () => {
    const lists = ['en', 'en-GB', 'de'].map((tag) => createTranslator(tag).list(['a', 'b', 'c']));
    assert.deepEqual(lists, ['a, b, and c', 'a, b and c', 'a, b und c']);
  });

  test('numbers follow the whole tag, and each call its own options', () => {
    const t = createTranslator('de');
    assert.equal(t.number(0.25, { style: 'percent' }), '25\u00a0%');
    assert.equal(t.number(12345), '12.345');
    assert.equal(createTranslator('en-IN').number(1234567), '12,34,567');
    assert.equal(createTranslator('en-u-nu-arab').number(7), '٧');
  });

  test('a duration reads like a clock', () => {
    const clocks = { 0: '0:00', 999: '0:00', 247000: '4:07', 3599999: '59:59', 3847000: '1:04:07' };
    for (const tag of ['en', 'de']) {
      for (const [ms, clock] of Object.entries(clocks)) {
        assert.equal(createTranslator(tag).duration(Number(ms)), clock);
      }
    }
    registerLocale('ar', {});
    assert.equal(createTranslator('ar-EG').duration(247000), '٤:٠٧');
  });

  test('a date is the same day in every time zone', (context) => {
    const { TZ } = process.env;
    context.after(() => (TZ === undefined ? delete process.env.TZ : (process.env.TZ = TZ)));
    for (const zone of ['Pacific/Honolulu', 'Pacific/Kiritimati']) {
      process.env.TZ = zone;
      assert.equal(createTranslator('en').date('2024-03-09'), 'Mar 9, 2024');
      assert.equal(createTranslator('en-GB').date('2024-03-09'), '9 Mar 2024');
      assert.equal(createTranslator('de').date('2024-03-09'), '09.03.2024');
    }
  });
});

describe('registerLocale', () => {
  test('adds to a language, and the later text wins', () => {
    registerLocale('DE', { score: 'Taler', time: 'Zeit' });
    const t = createTranslator('de');
    assert.deepEqual([t('score'), t('moves'), t('time')], ['Taler', 'Züge', 'Zeit']);
  });

  test('can reword English without changing the fallback of other languages', () => {
    registerLocale('en', { time: 'Clock' });
    assert.equal(createTranslator('en-US')('time'), 'Clock');
    assert.equal(createTranslator('en-US')('score'), en.score);
    assert.equal(createTranslator('de')('time'), 'Time');
  });

  test('tells listeners once the texts are in place', () => {
    const heard = [];
    registry().listeners.add(() => heard.push(createTranslator('sv')('score')));
    registerLocale('sv', { score: 'Poäng' });
    assert.deepEqual(heard, ['Poäng']);
  });

  test('refuses anything but a tag and an object, and registers nothing', () => {
    for (const given of [[], ['sv'], ['sv', 'Poäng'], [{ score: 'Poäng' }], [7, {}]]) {
      assert.throws(() => registerLocale(...given), { name: 'TypeError', message: /language tag/ });
    }
    assert.deepEqual([...registry().languages.keys()], ['de']);
  });
});

test('a seed with a hyphen keeps its order in right-to-left text, and only there', () => {
  const named = (direction) => createTranslator('en', { direction })('deal.named', { seed: '176796004-1' });
  assert.deepEqual(['ltr', 'rtl'].map(named), ['Deal 176796004-1', 'Deal \u2066176796004-1\u2069']);
});
