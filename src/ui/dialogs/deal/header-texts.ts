import type { HeaderTexts } from '../../../core/deal-names.js';
import { DIFFICULTIES } from '../../../core/difficulty.js';
import type { Translator } from '../../../locales/translator.js';

/** The texts with which the header names a deal, so that the deal chooser can read the name back. */
export const headerTextsOf = (t: Translator): HeaderTexts => ({
  language: t.language,
  named: t('deal.named'),
  exact: t('deal.exact'),
  done: t('daily.done'),
  difficulties: DIFFICULTIES.map((difficulty) => [difficulty, t(`difficulty.${difficulty}`)]),
});
