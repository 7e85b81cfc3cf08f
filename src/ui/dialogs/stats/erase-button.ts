import { html, nothing } from 'lit';
import type { Translator } from '../../../locales/translator.js';
import { plainButton } from '../../chrome/buttons.js';

interface EraseButton {
  readonly t: Translator;
  readonly label: string;
  readonly question: string;
  readonly isAsking: boolean;
  readonly setAsking: (isAsking: boolean) => void;
  readonly erase: () => void;
}

/**
 * The button turns into Keep, in the same place, so the focus stays on it and a double tap erases nothing. The
 * question floats above the buttons, so it pushes nothing out of view.
 */
export const eraseButton = ({ t, label, question, isAsking, setAsking, erase }: EraseButton) =>
  html`<div class="reset ${isAsking ? 'asking' : ''}">
    ${isAsking ? html`<p role="alert">${question}</p>` : nothing}
    ${plainButton(isAsking ? t('stats.keep') : label, () => setAsking(!isAsking))}
    ${isAsking ? plainButton(t('stats.erase'), erase, { isPrimary: true }) : nothing}
  </div>`;
