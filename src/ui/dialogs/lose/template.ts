import { html, nothing } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import { button, primaryButton, type Buttons } from '../../chrome/buttons.js';
import { figures, type Figure } from '../../chrome/figures.js';

interface Loss {
  readonly t: Translator;
  readonly buttons: Pick<Buttons, 'rewind' | 'undo' | 'restart' | 'review' | 'new'>;
  readonly result: readonly Figure[];
  /** A text that says whether the deal could have been won. */
  readonly verdict: string | undefined;
  /** A text that gives the best score found for the deal. It is empty when there is none. */
  readonly bestScore: string;
}

export const loss = ({ t, buttons, result, verdict, bestScore }: Loss) =>
  html`<slot name="lose">
      <h2>${t('lose.title')}</h2>${figures(result)}
      <div class="verdict">${verdict ? html`<p>${verdict}</p>` : nothing}${bestScore ? html`<p>${bestScore}</p>` : nothing}</div>
    </slot>
    ${primaryButton(buttons.rewind)}
    <div class="actions">${button(buttons.undo)}${button(buttons.review)}${button(buttons.restart)}${button(buttons.new)}</div>`;
