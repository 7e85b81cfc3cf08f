import { html, nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import { icon } from '../chrome/icons.js';

interface Dialog {
  readonly t: Translator;
  readonly name: string;
  readonly title: string;
  readonly body: unknown;
  /** A panel dims the game. A sheet leaves it in view, and has its title in its body's slot. */
  readonly isPanel: boolean;
  /** What the table has to say, which a sheet would otherwise hide. */
  readonly message: unknown;
  readonly close: () => void;
}

/**
 * Never `showModal`, which would make the whole page inert and rise out of the element. Close comes
 * last, where Tab finds it from any line that a screen reader has read up to.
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
