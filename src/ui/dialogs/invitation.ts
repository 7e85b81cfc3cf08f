import { html } from 'lit';
import type { Translator } from '../../locales/translator.js';

/** Text to select, for where nothing else can share it. */
export const invitation = (t: Translator, text: string) =>
  html`<label class="field">${t('share.field')}<textarea
    readonly
    rows="5"
    .value=${text}
    @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
  ></textarea></label>`;
