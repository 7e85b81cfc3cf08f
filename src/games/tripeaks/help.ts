import type { Translator } from '../../locales/translator.js';
import type { Help } from '../../variant.js';
import type { OwnTexts } from './locales/en.js';

export const help = (t: Translator<keyof OwnTexts>): Help => ({
  howToPlay: [
    { text: t('help.goal'), piles: [{ cards: [null, '7H'] }, { cards: [null, 'QS'] }] },
    { text: t('help.play'), piles: [{ cards: ['QC', 'KH', 'AS'], spread: 'sideways' }] },
    { text: t('help.stock'), piles: [{ cards: [null] }, { cards: ['6D'] }] },
  ],
  scoring: t('help.scoring'),
  tips: [t('tip.streak'), t('tip.twins'), t('tip.peaks'), t('tip.count')],
});
