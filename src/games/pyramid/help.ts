import type { Translator } from '../../locales/translator.js';
import type { Help } from '../../variant.js';
import type { OwnTexts } from './locales/en.js';

export const help = (t: Translator<keyof OwnTexts>): Help => ({
  howToPlay: [
    { text: t('help.goal'), piles: [{ cards: ['9H'] }, { cards: ['4S'] }] },
    { text: t('help.ranks'), piles: [{ cards: ['QC', 'AD'], spread: 'sideways' }, { cards: ['KH'] }] },
    { text: t('help.stock'), piles: [{ cards: [null] }, { cards: ['6D'] }] },
  ],
  scoring: t('help.scoring'),
  tips: [t('tip.kings'), t('tip.pyramid'), t('tip.even'), t('tip.count')],
});
