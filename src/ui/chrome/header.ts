import { html, nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import { figures, type Figure } from './figures.js';
import { icon } from './icons.js';

/** What is being played. */
export interface Title {
  /** The game and its rules, such as `Spider · 2 suits · Easy`. */
  readonly game: string;
  /** The name, date or number of the deal. */
  readonly deal: string | undefined;
  /** A daily deal, or a deal that the host page has named, comes before the rules. */
  readonly isDealFirst: boolean;
  readonly isDaily: boolean;
  /** True when this is today's deal and the player has won it. */
  readonly isDone: boolean;
  /** Opens the sheet for choosing a game. Undefined when the player may not choose. */
  readonly choose: (() => void) | undefined;
}

interface Header {
  readonly t: Translator;
  readonly title: Title | undefined;
  /** Returns to the unfinished game in another save slot. */
  readonly goBack: (() => void) | undefined;
  readonly readouts: readonly Figure[];
  /** True until the deal arrives. The empty header is rendered anyway, so that the cards do not shift later. */
  readonly isDealPending: boolean;
  readonly isInert: boolean;
}

export const nameOfDeal = (
  t: Translator,
  { seed, day }: { seed: string | null; day: string | null },
): string => (day ? t.date(day) : seed ? t('deal.named', { seed }) : t('deal.exact'));

/** A line must not break inside a rule such as `3 passes`. */
const BESIDE_NUMBER = /(?<=\d) (?!·)|(?<!·) (?=\d)/g;

const backButton = (t: Translator, goBack: () => void) =>
  html`<button type="button" class="back" part="button button-back" aria-label=${t('waiting.back')} title=${t('waiting.back')} @click=${goBack}>${icon('back')}</button>`;

function titleButton(t: Translator, { game, deal, isDealFirst, isDaily, isDone, choose }: Title) {
  const [rules, name] = [
    html`<span>${game.replace(BESIDE_NUMBER, '\u00a0')}</span>`,
    deal ? html`<span class="name">${deal}</span>` : nothing,
  ];
  const mark = isDone
    ? html`${icon('done')}<span class="unseen">${t('daily.done')}</span>`
    : isDaily
      ? icon('calendar')
      : nothing;
  const content = html`${mark}<span class="named">${isDealFirst ? html`${name} ${rules}` : html`${rules} ${name}`}</span>`;
  return choose
    ? html`<button type="button" class="deal-name" part="deal" aria-haspopup="dialog" @click=${choose}>${content}${icon('open')}</button>`
    : html`<div class="deal-name" part="deal">${content}</div>`;
}

export function header({ t, title, goBack, readouts, isDealPending, isInert }: Header) {
  if (!title && !readouts.length && !isDealPending) return nothing;
  return html`<div class="header" part="header" ?inert=${isInert}>
    ${title && titleButton(t, title)}${goBack && backButton(t, goBack)}<div class="status" part="status">${figures(readouts)}</div>
  </div>`;
}
