import type { Translator } from '../../locales/translator.js';
import { spoken } from '../../table/speech.js';
import { namePasses } from '../../table/stock-speech.js';
import type { PicturedRule } from '../../variant.js';
import { parseRules, type Rules } from './engine/rules.js';
import type { OwnTexts } from './locales/en.js';

type T = Translator<keyof OwnTexts>;

const howToPlay = (t: T, { draw }: Rules): PicturedRule[] => [
  { text: t('help.goal'), piles: [{ cards: ['AH', '2H', '3H'], spread: 'sideways' }] },
  {
    text: t('help.columns'),
    piles: [{ cards: [null, '9S', '8H', '7C'] }, { cards: ['KD', 'QC'] }],
  },
  {
    text: t(`help.stock${draw}`),
    piles: [{ cards: [null] }, { cards: draw === 3 ? ['JC', '4S', '6D'] : ['6D'], spread: 'sideways' }],
  },
];

export const help = (t: T, rules: Rules) => {
  const { draw, scoring, penalties } = rules;
  return {
    howToPlay: howToPlay(t, rules),
    scoring: spoken(
      (scoring === 'standard' || scoring === 'vegas') && t(`help.${scoring}`),
      penalties.includes('recycle') && t(`help.recycle${draw}`),
      penalties.includes('time') && t('help.time'),
    ),
    tips: [
      spoken(t('help.tip1'), t('help.biggest')),
      t('help.twins'),
      spoken(t('help.rush'), t('help.tip3')),
      spoken(t('help.tip2'), t('help.kings')),
      t('help.look'),
      t('help.tableFirst'),
      t('help.explore'),
      t('help.shift'),
    ],
  };
};

/** Leaves out the rules that a player would assume. */
export function summary(t: T, rules: Rules): string[] {
  const { draw, scoring, passes, penalties } = rules;
  return [
    t('summary.draw', { count: draw }),
    ...(scoring === 'standard' ? [] : [t(scoring === 'none' ? 'summary.noScore' : `scoring.${scoring}`)]),
    ...(passes === parseRules({ draw, scoring }).passes ? [] : [namePasses(t, passes)]),
    ...penalties.map((penalty) => t(`summary.${penalty}`)),
  ];
}
