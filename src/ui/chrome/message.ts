import { html, nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import { primaryButton, type Button } from './buttons.js';
import { dailyRun, todayButton, type Daily } from './daily.js';

/** What the table has to say in writing. */
export type Message =
  | { readonly kind: 'error' | 'busy' | 'notice'; readonly text: string }
  | { readonly kind: 'hint'; readonly text: string; readonly rewind: Button | undefined }
  | { readonly kind: 'daily'; readonly daily: Daily };

const bubble = (text: string) => html`<p class="message" part="message">${text}</p>`;

export function message(t: Translator, shown: Message | undefined) {
  switch (shown?.kind) {
    case 'error':
      return html`<p class="message" part="message" role="alert" lang="en" dir="ltr">${shown.text}</p>`;
    case 'busy':
      return html`<p class="message busy" part="message">${shown.text}</p>`;
    case 'notice':
      return bubble(shown.text);
    case 'hint':
      return html`${bubble(shown.text)}${primaryButton(shown.rewind)}`;
    case 'daily':
      return html`${bubble(dailyRun(t, shown.daily))}${todayButton(t, shown.daily)}`;
    default:
      return nothing;
  }
}
