import { html } from 'lit';
import type { Translator } from '../../locales/translator.js';
import { button, type Buttons } from './buttons.js';
import { icon } from './icons.js';

interface Toolbar {
  readonly t: Translator;
  readonly buttons: Buttons;
  readonly isTrayOpen: boolean;
  readonly setTrayOpen: (isOpen: boolean) => void;
  readonly isInert: boolean;
  /** The host page has put its own buttons in the `toolbar` slot. */
  readonly hasSlotted: boolean;
  readonly onSlotChange: () => void;
}

const MAX_BUTTONS_IN_ROW = 6;

/** In a narrow element, the buttons that do not fit in one row go into a tray. */
export function toolbar({ t, buttons, isTrayOpen, setTrayOpen, isInert, hasSlotted, onSlotChange }: Toolbar) {
  // Restart gives its place in the row to the daily deal, or to the host page's button.
  const second = buttons.calendar ?? (hasSlotted ? undefined : buttons.restart);
  const main = [buttons.new, second, buttons.undo, buttons.redo, buttons.hint];
  const others = [
    second === buttons.restart ? undefined : buttons.restart,
    buttons.pause,
    buttons.review,
    buttons.stats,
    buttons.settings ?? buttons.rules,
    buttons.share,
    buttons.fullscreen,
    buttons.help ?? buttons.tutorial,
  ];
  const count = [...main, ...others].filter(Boolean).length;
  const slot = html`<slot name="toolbar" @slotchange=${onSlotChange}></slot>`;
  if (!count && !hasSlotted) return slot;

  const row = (states: typeof main) => states.map((state) => button(state));
  const tray = html`<button
      type="button"
      class="more"
      part="button button-more"
      aria-expanded=${isTrayOpen}
      @click=${() => setTrayOpen(!isTrayOpen)}
    >${icon('more')}<span>${t('button.more')}</span></button>
    <div class="tray" part="tray" @click=${() => setTrayOpen(false)}>${row(others)}</div>`;
  return html`<div class="toolbar" part="toolbar" role="group" aria-label=${t('toolbar')} ?inert=${isInert}>
    ${row(main)}${slot}${count > MAX_BUTTONS_IN_ROW ? tray : row(others)}
  </div>`;
}
