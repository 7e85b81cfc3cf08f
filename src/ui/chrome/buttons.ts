import { html, nothing } from 'lit';
import type { BUTTON_NAMES } from '../../session/shared-options.js';
import { icon, type IconName } from './icons.js';

export type ButtonName = (typeof BUTTON_NAMES)[number];

/** A built-in button as it stands in one render. */
export interface Button {
  readonly name: ButtonName;
  /** Gives the icon. Pause and Full screen have another while they are in force. */
  readonly face: ButtonName | 'resume' | 'windowed';
  readonly label: string;
  readonly isEnabled: boolean;
  readonly run: () => void;
}

/** Only those that are on offer. */
export type Buttons = Readonly<Partial<Record<ButtonName, Button>>>;

const PLAIN = { isPrimary: false };

/** One that cannot act keeps the focus, which `disabled` would drop. */
export function button(state: Button | undefined, { isPrimary } = PLAIN) {
  if (!state) return nothing;
  return html`<button
    type="button"
    part="button button-${state.name}${isPrimary ? ' primary' : ''}"
    aria-disabled=${state.isEnabled ? nothing : 'true'}
    @click=${state.run}
  >${icon(state.face)}<span>${state.label}</span></button>`;
}

export const primaryButton = (state: Button | undefined) => button(state, { isPrimary: true });

/** A button with no name in `ui`. */
export const plainButton = (label: string, onClick: (event: Event) => void, { isPrimary } = PLAIN) =>
  html`<button type="button" part="button${isPrimary ? ' primary' : ''}" @click=${onClick}>${label}</button>`;

/** The same with an icon for its label. With nothing to do, it keeps the focus as `button` does. */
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
