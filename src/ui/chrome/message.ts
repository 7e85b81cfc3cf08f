import { html, nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import { button, closeButton, plainButton, type Button } from './buttons.js';

export interface Message {
  readonly text: string;
  /**
   * `busy` appears only after a moment. `error` is an English text for the site's owner. A `reminder` stays for the
   * whole game, so it never takes the header's room.
   */
  readonly kind?: 'busy' | 'error' | 'reminder';
  /** What the player can do about it. */
  readonly action?: Button | Pick<Button, 'label' | 'run'>;
  readonly close?: () => void;
}

/** About as many letters as fit in a small phone's bar at the usual size of type. */
const USUAL_LENGTH = 68;

export const isLong = ({ text, action }: Message): boolean =>
  text.length + (action?.label.length ?? 0) > USUAL_LENGTH;

const PRIMARY = { isPrimary: true };

export function message(t: Translator, shown: Message | undefined) {
  if (!shown) return nothing;
  const { text, kind, action, close } = shown;
  if (kind === 'error')
    return html`<p class="message" part="message" role="alert" lang="en" dir="ltr">${text}</p>`;
  return html`<p class="message ${kind}" part="message">${text}</p>
    ${action && ('name' in action ? button(action, PRIMARY) : plainButton(action.label, action.run, PRIMARY))}
    ${close && closeButton(t, close)}`;
}
