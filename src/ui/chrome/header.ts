import { html, nothing } from 'lit';
import type { DifficultyLevel } from '../../core/difficulty.js';
import type { Translator } from '../../locales/translator.js';
import { figures, type Figure } from './figures.js';
import { icon } from './icons.js';

export interface DealName {
  /** The name that the host page gave to the deal. */
  readonly given: string | undefined;
  readonly seed: string | null;
  readonly day: string | null;
  readonly difficulty: DifficultyLevel | null;
  /** True when this is today's deal and the player has won it. */
  readonly isDone: boolean;
  /** Opens the deal chooser. Undefined when the player may not choose a deal. */
  readonly choose: (() => void) | undefined;
}

interface Header {
  readonly t: Translator;
  readonly deal: DealName | undefined;
  /** Returns to the unfinished game in another save slot. */
  readonly goBack: (() => void) | undefined;
  readonly readouts: readonly Figure[];
  /** True until the deal arrives. The empty header is rendered anyway, so that the cards do not shift later. */
  readonly isDealPending: boolean;
  readonly isInert: boolean;
}

export const nameOfDeal = (t: Translator, { seed, day }: Pick<DealName, 'seed' | 'day'>): string =>
  day ? t.date(day) : seed ? t('deal.named', { seed }) : t('deal.exact');

const backButton = (t: Translator, goBack: () => void) =>
  html`<button type="button" class="back" part="button button-back" aria-label=${t('waiting.back')} title=${t('waiting.back')} @click=${goBack}>${icon('back')}</button>`;

function dealName(t: Translator, deal: DealName) {
  const { difficulty, isDone, choose } = deal;
  const name = deal.given ?? nameOfDeal(t, deal);
  const content = html`${isDone ? html`${icon('done')}<span class="unseen">${t('daily.done')}</span>` : ''}<span class="named"><span class="name">${name}</span>${difficulty && html` <b>${t(`difficulty.${difficulty}`)}</b>`}</span>`;
  return choose
    ? html`<button type="button" class="deal-name" part="deal" aria-haspopup="dialog" @click=${choose}>${content}</button>`
    : html`<div class="deal-name" part="deal">${content}</div>`;
}

export function header({ t, deal, goBack, readouts, isDealPending, isInert }: Header) {
  if (!deal && !readouts.length && !isDealPending) return nothing;
  return html`<div class="header" part="header" ?inert=${isInert}>
    ${deal && dealName(t, deal)}${goBack && backButton(t, goBack)}<div class="status" part="status">${figures(readouts)}</div>
  </div>`;
}
