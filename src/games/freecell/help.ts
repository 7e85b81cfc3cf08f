import type { Translator } from '../../locales/translator.js';
import type { Help } from '../../variant.js';
import type { OwnTexts } from './locales/en.js';

export const help = (t: Translator<keyof OwnTexts>): Help => ({
  howToPlay: [
    { text: t('help.goal'), piles: [{ cards: ['AH', '2H', '3H'], spread: 'sideways' }] },
    { text: t('help.columns'), piles: [{ cards: ['9S', '8H', '7C'] }] },
    { text: t('help.cells'), piles: [{ cards: ['KD'] }, { cards: ['4S'] }] },
    { text: t('help.runs'), piles: [{ cards: ['QC', 'JD', 'TS'] }, { cards: ['KH'] }] },
  ],
  scoring: t('help.scoring'),
  tips: [t('tip.plan'), t('tip.aces'), t('tip.cells'), t('tip.columns'), t('tip.even')],
});
