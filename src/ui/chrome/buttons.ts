import { html, nothing } from 'lit';
import type { CommandName } from '../../session/commands.js';
import { share } from '../share.js';
import type { View } from '../view.js';
import { icon } from './icons.js';

export type ButtonName = CommandName | 'settings' | 'rules' | 'stats' | 'share' | 'help';

function actionOf(view: View, name: ButtonName) {
  const { dialogs, session } = view;
  if (name === 'share')
    return { isOffered: true, isEnabled: !!session.round, run: () => session.round && share(view) };
  if (name === 'settings' || name === 'rules' || name === 'stats' || name === 'help') {
    return {
      isOffered: true,
      isEnabled: true,
      run: () => dialogs.open(name === 'rules' ? 'settings' : name),
    };
  }
  return view.commands[name];
}

export const isOnOffer = (view: View, name: ButtonName): boolean =>
  view.has(name) && actionOf(view, name).isOffered;

/** A built-in button, if the page wants it. One that cannot act keeps the focus, which `disabled` would drop. */
export function button(view: View, name: ButtonName, isPrimary = false) {
  if (!isOnOffer(view, name)) return nothing;
  const face = name === 'pause' && view.session.isPaused ? 'resume' : name;
  return html`<button
    type="button"
    part="button button-${name}${isPrimary ? ' primary' : ''}"
    aria-disabled=${actionOf(view, name).isEnabled ? nothing : 'true'}
    @click=${() => actionOf(view, name).run()}
  >${icon(face)}<span>${view.t(`button.${face}`)}</span></button>`;
}

/** A button that belongs to one dialog. */
export const plainButton = (label: string, onClick: (event: Event) => void, isPrimary = false) =>
  html`<button type="button" part="button${isPrimary ? ' primary' : ''}" @click=${onClick}>${label}</button>`;
