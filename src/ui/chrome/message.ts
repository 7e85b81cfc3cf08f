import { html, nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import { plainButton, primaryButton, type Button } from './buttons.js';
import { dailyStatus, todayButton, type Daily } from './daily.js';
import { difficultyPicker, type DifficultyChoice } from './difficulty-picker.js';

/** A message that is shown over the table. */
export type Message =
  | { readonly kind: 'error' | 'busy' | 'notice' | 'refusal'; readonly text: string }
  | { readonly kind: 'hint'; readonly text: string; readonly rewind: Button | undefined }
  | { readonly kind: 'warning'; readonly text: string; readonly remedy?: Button; readonly close: () => void }
  | { readonly kind: 'loadFailure'; readonly retry: (() => void) | undefined }
  | Greeting;

interface Greeting {
  readonly kind: 'greeting';
  readonly daily: Daily | undefined;
  readonly goBack: (() => void) | undefined;
  readonly difficultyChoice: DifficultyChoice | undefined;
}

const bubble = (text: string) => html`<p class="message" part="message">${text}</p>`;

export const backButton = (t: Translator, goBack: (() => void) | undefined) =>
  goBack ? plainButton(t('waiting.back'), goBack) : nothing;

function greeting(t: Translator, { daily, goBack, difficultyChoice }: Greeting) {
  const text = [daily && dailyStatus(t, daily), goBack && t('waiting')].join(' ').trim();
  return html`<div class="greeting">${text ? bubble(text) : nothing}${daily && todayButton(t, daily)}${backButton(t, goBack)}${difficultyChoice && difficultyPicker(t, difficultyChoice)}</div>`;
}

export function message(t: Translator, shown: Message | undefined) {
  switch (shown?.kind) {
    case 'error':
      return html`<p class="message" part="message" role="alert" lang="en" dir="ltr">${shown.text}</p>`;
    case 'busy':
      return html`<p class="message busy" part="message">${shown.text}</p>`;
    case 'refusal':
      return html`<p class="message refusal" part="message">${shown.text}</p>`;
    case 'notice':
      return bubble(shown.text);
    case 'loadFailure':
      return html`${bubble(t('load.failed'))}${shown.retry && plainButton(t('load.retry'), shown.retry, { isPrimary: true })}`;
    case 'hint':
      return html`${bubble(shown.text)}${primaryButton(shown.rewind)}`;
    case 'warning':
      return html`${bubble(shown.text)}${primaryButton(shown.remedy)}${plainButton(t('button.close'), shown.close)}`;
    case 'greeting':
      return greeting(t, shown);
    default:
      return nothing;
  }
}
