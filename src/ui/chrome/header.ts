import { html, nothing } from 'lit';
import type { Grade } from '../../core/difficulty.js';
import type { Translator } from '../../locales/translator.js';
import { figures, type Figure } from './figures.js';
import { icon } from './icons.js';

export interface DealName {
  /** The page's own name for it. */
  readonly given: string | undefined;
  readonly seed: string | null;
  readonly day: string | null;
  readonly grade: Grade | null;
  /** It is today's deal, and that has been won. */
  readonly isDone: boolean;
  /** Opens the choice of another deal, if the player has it. */
  readonly choose: (() => void) | undefined;
}

interface Header {
  readonly t: Translator;
  readonly deal: DealName | undefined;
  /** Goes back to the unfinished game that waits on another table. */
  readonly goBack: (() => void) | undefined;
  readonly readouts: readonly Figure[];
  /** The row is there before the deal, so that the cards need not shift when it comes. */
  readonly isAwaited: boolean;
  readonly isInert: boolean;
}

export const nameOfDeal = (t: Translator, { seed, day }: Pick<DealName, 'seed' | 'day'>): string =>
  day ? t.date(day) : seed ? t('deal.named', { seed }) : t('deal.exact');

const backButton = (t: Translator, goBack: () => void) =>
  html`<button type="button" class="back" part="button button-back" aria-label=${t('waiting.back')} title=${t('waiting.back')} @click=${goBack}>${icon('back')}</button>`;

function dealName(t: Translator, deal: DealName) {
  const { grade, isDone, choose } = deal;
  const name = deal.given ?? nameOfDeal(t, deal);
  const content = html`${isDone ? html`${icon('done')}<span class="unseen">${t('daily.done')}</span>` : ''}<span class="named"><span class="name">${name}</span>${grade && html` <b>${t(`difficulty.${grade}`)}</b>`}</span>`;
  return choose
    ? html`<button type="button" class="deal-name" part="deal" aria-haspopup="dialog" @click=${choose}>${content}</button>`
    : html`<div class="deal-name" part="deal">${content}</div>`;
}

export function header({ t, deal, goBack, readouts, isAwaited, isInert }: Header) {
  if (!deal && !readouts.length && !isAwaited) return nothing;
  return html`<div class="header" part="header" ?inert=${isInert}>
    ${deal && dealName(t, deal)}${goBack && backButton(t, goBack)}<div class="status" part="status">${figures(readouts)}</div>
  </div>`;
}
