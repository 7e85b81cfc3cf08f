import { html, nothing } from 'lit';
import type { View } from '../view.js';
import { button, isOnOffer, type ButtonName } from './buttons.js';
import { icon } from './icons.js';

const MOST_IN_A_ROW = 6;
const MAIN: ButtonName[] = ['new', 'restart', 'undo', 'redo', 'hint'];

/** On a narrow table, the buttons that do not fit a row wait in a tray. */
export function toolbar(view: View) {
  const { t, dialogs } = view;
  const others: ButtonName[] = [
    'pause',
    'stats',
    view.has('settings') ? 'settings' : 'rules',
    'share',
    'help',
  ];
  const count = [...MAIN, ...others].filter((name) => isOnOffer(view, name)).length;
  if (!count) return nothing;

  const buttons = (names: ButtonName[]) => names.map((name) => button(view, name));
  const tray = html`<button
      type="button"
      class="more"
      part="button button-more"
      aria-expanded=${dialogs.isTrayOpen}
      @click=${() => dialogs.set({ isTrayOpen: !dialogs.isTrayOpen })}
    >${icon('more')}<span>${t('button.more')}</span></button>
    <div class="tray" part="tray" @click=${() => dialogs.set({ isTrayOpen: false })}>${buttons(others)}</div>`;
  return html`<div class="toolbar" part="toolbar" role="group" aria-label=${t('toolbar')} ?inert=${!!dialogs.panel}>
    ${buttons(MAIN)}${count > MOST_IN_A_ROW ? tray : buttons(others)}
  </div>`;
}
