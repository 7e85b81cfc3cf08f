import { html, nothing } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import type { Bests } from '../../../table/speech.js';
import { button, plainButton, primaryButton, type Buttons } from '../../chrome/buttons.js';
import { dailyParagraph, todayButton, type Daily } from '../../chrome/daily.js';
import { figures, type Figure } from '../../chrome/figures.js';
import { icon } from '../../chrome/icons.js';

interface Win {
  readonly t: Translator;
  readonly buttons: Pick<Buttons, 'new' | 'calendar' | 'review' | 'share'>;
  readonly readouts: readonly Figure[];
  readonly bests: Bests;
  /** True when the game was won without undo or hints. */
  readonly isClean: boolean;
  readonly daily: Daily;
  readonly par: number | undefined;
  /** A text that gives the best score found for the deal. It is empty when there is none. */
  readonly bestScore: string;
  /** The date of the deal if it is a daily deal. `isToday` is true unless that date is in the past. */
  readonly day: string | null;
  readonly isToday: boolean;
  /** That day was won too late to count for the streak. */
  readonly isLate: boolean;
  readonly goBack: (() => void) | undefined;
}

const medals = ({ feats }: Bests) =>
  feats.length
    ? html`<ul class="medals">${feats.map((feat) => html`<li class="gold">${icon('star')}${feat}</li>`)}</ul>`
    : nothing;

const line = (text: string | null | undefined) => (text ? html`<p>${text}</p>` : nothing);

function result({ t, readouts, par, bestScore, bests, isClean, daily, day, isToday, isLate }: Win) {
  const tiles = par === undefined ? readouts : [...readouts, [t('par'), t.number(par)] as const];
  const state = t(isLate ? 'calendar.late' : 'calendar.won');
  const dayWon =
    day && (isToday ? dailyParagraph(t, daily) : line(t('calendar.day', { date: t.date(day), state })));
  return html`<h2>${t('win.title')}</h2>${medals(bests)}${figures(tiles)}
    <div class="remarks">
      ${isClean ? html`<p class="clean">${icon('done')}${t('win.clean')}</p>` : nothing}
      ${par === undefined ? nothing : html`<p class="without-tiles">${t('par.is', { count: par })}</p>`}
      ${line(bestScore)}${line(bests.replay)}${dayWon}
    </div>`;
}

export function win(shown: Win) {
  const { t, buttons, daily, day, goBack } = shown;
  return html`<slot name="win">${result(shown)}</slot>
    <slot name="win-extra"></slot>
    <div class="actions">
      ${primaryButton(buttons.new)}${todayButton(t, daily)}${goBack && plainButton(t('waiting.back'), goBack)}${day && button(buttons.calendar)}${button(buttons.review)}${button(buttons.share)}
    </div>`;
}
