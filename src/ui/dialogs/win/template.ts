import { html, nothing } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import type { Bests } from '../../../table/speech.js';
import { button, plainButton, primaryButton, type Buttons } from '../../chrome/buttons.js';
import { todayButton, type Daily } from '../../chrome/daily.js';
import { figures, type Figure } from '../../chrome/figures.js';
import { icon } from '../../chrome/icons.js';

interface Win {
  readonly t: Translator;
  readonly buttons: Pick<Buttons, 'new' | 'calendar' | 'review' | 'challenge' | 'share'>;
  readonly readouts: readonly Figure[];
  readonly bests: Bests;
  /** True when the game was won without undo or hints. */
  readonly isClean: boolean;
  readonly daily: Daily;
  readonly par: number | undefined;
  /** A text that gives the best score found for the deal. It is empty when there is none. */
  readonly bestScore: string;
  readonly isDaily: boolean;
  readonly dayResult: unknown;
  readonly goBack: (() => void) | undefined;
}

const medals = ({ feats }: Bests) =>
  feats.length
    ? html`<ul class="medals">${feats.map((feat) => html`<li class="gold">${icon('star')}${feat}</li>`)}</ul>`
    : nothing;

const line = (text: string | null | undefined) => (text ? html`<p>${text}</p>` : nothing);

function result({ t, readouts, par, bestScore, bests, isClean, dayResult }: Win) {
  const tiles = par === undefined ? readouts : [...readouts, [t('par'), t.number(par)] as const];
  return html`<h2>${t('win.title')}</h2>${medals(bests)}${figures(tiles)}
    <div class="remarks">
      ${isClean ? html`<p class="clean">${icon('done')}${t('win.clean')}</p>` : nothing}
      ${par === undefined ? nothing : html`<p class="without-tiles">${t('par.is', { count: par })}</p>`}
      ${line(bestScore)}${line(bests.replay)}${dayResult}
    </div>`;
}

export function win(shown: Win) {
  const { t, buttons, daily, isDaily, goBack } = shown;
  return html`<slot name="win">${result(shown)}</slot>
    <slot name="win-extra"></slot>
    <div class="actions">
      ${primaryButton(buttons.new)}${todayButton(t, daily)}${goBack && plainButton(t('waiting.back'), goBack)}${isDaily ? button(buttons.calendar) : nothing}${button(buttons.review)}${button(buttons.share)}${button(buttons.challenge)}
    </div>`;
}
