import type { Translator } from '../../locales/translator.js';
import type { Help } from '../../variant.js';
import { spoken } from '../../table/speech.js';
import type { Rules } from './engine/rules.js';
import type { OwnTexts } from './locales/en.js';

export const help = (t: Translator<keyof OwnTexts>, { wrap }: Rules): Help => ({
  howToPlay: [
    { text: t('help.goal'), piles: [{ cards: ['4S', 'JH', '8C'] }] },
    {
      text: spoken(t('help.play'), t(wrap ? 'help.wrap' : 'refusal.no-wrap')),
      piles: [{ cards: ['7D', '8C', '9H'], spread: 'sideways' }],
    },
    { text: t('help.stock'), piles: [{ cards: [null] }, { cards: ['6D'] }] },
  ],
  scoring: t('help.scoring'),
  tips: [t('tip.streak'), t('tip.twins'), ...(wrap ? [] : [t('tip.ends')]), t('tip.even'), t('tip.count')],
});

export const summary = (t: Translator<keyof OwnTexts>, { wrap }: Rules): string[] =>
  wrap ? [t('summary.wrap')] : [];
