import { html, nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import type { Comparison } from '../../session/statistics/bests.js';
import { button, primaryButton, type Buttons } from '../chrome/buttons.js';
import { dailyRun, todayButton, type Daily } from '../chrome/daily.js';
import { figures, type Figure } from '../chrome/figures.js';
import { icon } from '../chrome/icons.js';
import { backButton } from '../chrome/message.js';

interface Win {
  readonly t: Translator;
  readonly buttons: Pick<Buttons, 'new' | 'share'>;
  readonly readouts: readonly Figure[];
  readonly comparison: Comparison | undefined;
  readonly daily: Daily;
  readonly isDailyDeal: boolean;
  readonly goBack: (() => void) | undefined;
}

interface Loss {
  readonly t: Translator;
  readonly buttons: Pick<Buttons, 'rewind' | 'undo' | 'restart' | 'new'>;
  /** Whether the deal could have been won. */
  readonly verdict: string | undefined;
}

function bests(t: Translator, { beaten, earlier }: Comparison) {
  const replay =
    earlier?.result === 'won'
      ? t('win.earlier', { time: t.duration(earlier.timeMs), count: earlier.moves })
      : earlier && t('win.revenge');
  return html`${beaten.map((best) => html`<span class="feat">${icon('star')}${t(`win.${best}`)}</span>`)}${replay && html`<p>${replay}</p>`}`;
}

export const win = ({ t, buttons, readouts, comparison, daily, isDailyDeal, goBack }: Win) =>
  html`<slot name="win">
      <h2>${t('win.title')}</h2>${figures(readouts)}${comparison && bests(t, comparison)}${isDailyDeal ? html`<p>${dailyRun(t, daily)}</p>` : nothing}
    </slot>
    <div class="actions">${primaryButton(buttons.new)}${todayButton(t, daily)}${backButton(t, goBack)}${button(buttons.share)}</div>`;

export const loss = ({ t, buttons, verdict }: Loss) =>
  html`<slot name="lose">
      <h2>${t('lose.title')}</h2>${verdict ? html`<p>${verdict}</p>` : nothing}
    </slot>
    <div class="actions">${primaryButton(buttons.rewind)}${button(buttons.undo)}${button(buttons.restart)}${button(buttons.new)}</div>`;
