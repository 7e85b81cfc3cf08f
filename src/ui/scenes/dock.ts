import { html, nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import { icon } from '../chrome/icons.js';

interface Dock {
  readonly t: Translator;
  readonly name: string;
  readonly title: string;
  /** A text that shows the progress, such as the number of the current step. */
  readonly position: string;
  readonly lines: readonly string[];
  readonly controls: unknown;
  readonly isInert: boolean;
  readonly close: () => void;
}

/** The dock is a dialog beside the cards. It does not cover them, because its text is about them. */
export const dock = ({ t, name, title, position, lines, controls, isInert, close }: Dock) =>
  html`<dialog open class="dock ${name}" part="dialog" aria-label=${title} ?inert=${isInert}>
    <div class="heading"><h2>${title}</h2> ${position ? html`<span>${position}</span>` : nothing}</div>
    <div class="words">${lines.map((line) => html`<p>${line}</p>`)}</div>
    ${controls}
    <button type="button" class="close" part="button button-close" aria-label=${t('button.close')} @click=${close}>${icon('close')}</button>
  </dialog>`;
