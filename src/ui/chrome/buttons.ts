import { html, nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import type { BUTTON_NAMES } from '../../session/shared-options.js';
import { icon, type IconName } from './icons.js';

export type ButtonName = (typeof BUTTON_NAMES)[number];

/** The state of a built-in button during one render. */
export interface Button {
  readonly name: ButtonName;
  /** The name of the icon. Pause and Full screen have a different icon while they are active. */
  readonly face: ButtonName | 'resume' | 'windowed';
  readonly label: string;
  readonly isEnabled: boolean;
  /** If this is set, the button has a dot, and screen readers get this text as the dot's meaning. */
  readonly badge?: string;
  readonly run: () => void;
}

/** The buttons that are currently offered to the player. */
export type Buttons = Readonly<Partial<Record<ButtonName, Button>>>;

const PLAIN = { isPrimary: false };

/** A disabled button uses `aria-disabled`, because the `disabled` attribute would make it lose the focus. */
export function button(state: Button | undefined, { isPrimary } = PLAIN) {
  if (!state) return nothing;
  return html`<button
    type="button"
    part="button button-${state.name}${isPrimary ? ' primary' : ''}"
    aria-disabled=${state.isEnabled ? nothing : 'true'}
    @click=${state.run}
  >${icon(state.face)}<span>${state.label}</span>${state.badge && html`<span class="dot" role="img" aria-label=${state.badge}></span>`}</button>`;
}

export const primaryButton = (state: Button | undefined) => button(state, { isPrimary: true });

/** A button that has no name in the `ui` attribute. */
export const plainButton = (label: string, onClick: (event: Event) => void, { isPrimary } = PLAIN) =>
  html`<button type="button" part="button${isPrimary ? ' primary' : ''}" @click=${onClick}>${label}</button>`;

/** A plain button that shows an icon instead of its label. Without `onClick` it is disabled, but can keep the focus. */
export const iconButton = (face: IconName, label: string, onClick: (() => void) | undefined) =>
  html`<button
    type="button"
    class="iconic ${face}"
    part="button"
    aria-label=${label}
    title=${label}
    aria-disabled=${onClick ? nothing : 'true'}
    @click=${onClick}
  >${icon(face)}</button>`;

export const closeButton = (t: Translator, close: () => void) =>
  html`<button type="button" class="close" part="button button-close" aria-label=${t('button.close')} @click=${close}>${icon('close')}</button>`;
