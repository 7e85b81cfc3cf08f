import { html, nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import type { Bests } from '../../table/speech.js';
import { button, primaryButton, type Buttons } from '../chrome/buttons.js';
import { dailyRun, todayButton, type Daily } from '../chrome/daily.js';
import { figures, type Figure } from '../chrome/figures.js';
import { icon, type IconName } from '../chrome/icons.js';
import { backButton } from '../chrome/message.js';

interface Win {
  readonly t: Translator;
  readonly buttons: Pick<Buttons, 'new' | 'review' | 'share'>;
  readonly readouts: readonly Figure[];
  readonly bests: Bests;
  /** Won with no undo and no hint. */
  readonly isClean: boolean;
  readonly daily: Daily;
  readonly isDailyDeal: boolean;
  readonly goBack: (() => void) | undefined;
}

interface Loss {
  readonly t: Translator;
  readonly buttons: Pick<Buttons, 'rewind' | 'undo' | 'restart' | 'review' | 'new'>;
  readonly result: readonly Figure[];
  /** Whether the deal could have been won. */
  readonly verdict: string | undefined;
}

const feat = (mark: IconName, text: string) => html`<span class="feat">${icon(mark)}${text}</span>`;

const stars = ({ beaten, replay }: Bests) =>
  html`${beaten.map((best) => feat('star', best))}${replay ? html`<p>${replay}</p>` : nothing}`;

export const win = ({ t, buttons, readouts, bests, isClean, daily, isDailyDeal, goBack }: Win) =>
  html`<slot name="win">
      <h2>${t('win.title')}</h2>${figures(readouts)}${isClean ? feat('done', t('win.clean')) : nothing}${stars(bests)}${isDailyDeal ? html`<p>${dailyRun(t, daily)}</p>` : nothing}
    </slot>
    <slot name="win-extra"></slot>
    <div class="actions">${primaryButton(buttons.new)}${todayButton(t, daily)}${backButton(t, goBack)}${button(buttons.review)}${button(buttons.share)}</div>`;

export const loss = ({ t, buttons, result, verdict }: Loss) =>
  html`<slot name="lose">
      <h2>${t('lose.title')}</h2>${figures(result)}${verdict ? html`<p>${verdict}</p>` : nothing}
    </slot>
    <div class="actions">${primaryButton(buttons.rewind)}${button(buttons.undo)}${button(buttons.review)}${button(buttons.restart)}${button(buttons.new)}</div>`;
