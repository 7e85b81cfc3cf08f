import type { Translator } from '../../locales/translator.js';
import type { Help } from '../../variant.js';
import type { Rules } from './engine/rules.js';
import type { OwnTexts } from './locales/en.js';

export const help = (t: Translator<keyof OwnTexts>, { suits }: Rules): Help => ({
  howToPlay: [
    { text: t('help.goal'), piles: [{ cards: ['KS', 'QS', 'JS'], spread: 'sideways' }] },
    { text: t('help.columns'), piles: [{ cards: [null, '9S', suits > 1 ? '8H' : '8S'] }] },
    { text: t('help.runs'), piles: [{ cards: ['7S', '6S', '5S'] }] },
    { text: t('help.stock'), piles: [{ cards: [null, null, null], spread: 'sideways' }] },
  ],
  scoring: t('help.scoring'),
  tips: [
    t('tip.reveal'),
    t('tip.column'),
    ...(suits > 1 ? [t('tip.suit')] : []),
    t('tip.high'),
    t('tip.deal'),
  ],
});
