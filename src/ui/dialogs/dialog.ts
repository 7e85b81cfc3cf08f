import { html, nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import { icon } from '../chrome/icons.js';

interface Dialog {
  readonly t: Translator;
  readonly name: string;
  readonly title: string;
  readonly body: unknown;
  /** A panel dims the game. A sheet leaves the game visible, and its title is inside the slot in its body. */
  readonly isPanel: boolean;
  /** The current message. It is rendered here because a sheet would otherwise hide it. */
  readonly message: unknown;
  readonly close: () => void;
}

/**
 * This does not use `showModal`, which would make the whole host page inert and show the dialog outside the
 * element. The Close button comes last, so that Tab reaches it from any line that a screen reader is on.
 */
export function dialog({ t, name, title, body, isPanel, message, close }: Dialog) {
  const onBackdrop = ({ target, currentTarget }: Event) => target === currentTarget && close();
  return html`<div class=${isPanel ? 'backdrop' : 'sheet'} @click=${onBackdrop}>
    ${message}
    <dialog open class=${name} part="dialog" aria-label=${title}>
      <div class="content" role="group" tabindex="-1" aria-label=${title}>${isPanel ? html`<h2>${title}</h2>` : nothing}${body}</div>
      <button type="button" class="close" part="button button-close" aria-label=${t('button.close')} @click=${close}>${icon('close')}</button>
    </dialog>
  </div>`;
}
