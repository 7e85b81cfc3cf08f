import { html } from 'lit';
import type { Translator } from '../../locales/translator.js';

/** Shows the text for the player to copy by hand, for when neither Web Share nor the clipboard works. */
export const invitation = (t: Translator, text: string) =>
  html`<label class="field">${t('share.field')}<textarea
    readonly
    rows="5"
    .value=${text}
    @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
  ></textarea></label>`;
