import { html, nothing } from 'lit';
import { hintReason } from '../../games/klondike/speech.js';
import { names } from '../board/nodes.js';
import { onKey } from '../controllers/keyboard.js';
import type { View } from '../view.js';
import { button } from './buttons.js';
import { dailyRun, todayButton } from '../dialogs/deal-chooser.js';
import { dialog } from '../dialogs/dialog.js';
import { status } from './status.js';
import { toolbar } from './toolbar.js';

const bubble = (text: string) => html`<p class="message" part="message">${text}</p>`;

/** What the table has to say in writing: a fault, work in progress, a notice, a hint, or how the daily deal stands. */
function message(view: View) {
  const { t, notice, session, director } = view;
  const { advisor, config, round } = session;
  const { fault, isDealing } = director.dealer;
  if (fault) return html`<p class="message" part="message" role="alert" lang="en" dir="ltr">${fault}</p>`;
  if (isDealing || advisor.isThinking)
    return html`<p class="message busy" part="message">${t(isDealing ? 'seeking' : 'thinking')}</p>`;
  if (notice) return bubble(t(notice));
  if (view.dialogs.shown) return nothing;
  if (advisor.hint === undefined) {
    const greets = config.seed === 'daily' && config.ui.length && !round?.isBegun;
    return greets ? html`${bubble(dailyRun(view))}${todayButton(view)}` : nothing;
  }
  return html`${bubble(hintReason(t, advisor.hint))}${button(view, 'rewind', true)}`;
}

const cover = (view: View) =>
  html`<div class="cover" tabindex="-1" role="group" aria-label=${view.t('paused')} ?inert=${!!view.dialogs.panel}>
    <h2>${view.t('paused')}</h2>${button(view, 'pause', true)}
  </div>`;

/** Everything in the shadow root. The board comes first, so that it is the first stop for Tab. */
export function frame(view: View) {
  const { t, table, dialogs, announcer, session } = view;
  const { isPaused, settings } = session;
  function onPress(event: Event) {
    table.endShow();
    if (!dialogs.isTrayOpen || (event.target as Element).closest('.toolbar')) return;
    // The press that shuts the tray must not also play a card.
    event.stopPropagation();
    dialogs.set({ isTrayOpen: false });
  }
  return html`<div
    class=${names('frame', view.theme, settings.fourColor && 'four-color', isPaused && 'paused', settings.speed === 'off' && 'still')}
    part="table"
    role="group"
    aria-label=${t('game')}
    lang=${t.language}
    dir=${t('direction') === 'rtl' ? 'rtl' : 'ltr'}
    tabindex="-1"
    @keydown=${(event: KeyboardEvent) => onKey(view, event)}
    @pointerdown=${{ handleEvent: onPress, capture: true }}
  >
    <div class="sizer"></div>
    <div class="screen">
      <div class="stage">
        <div class="baize" ?inert=${isPaused || !!dialogs.panel}>${table.board.node}</div>
        ${isPaused ? cover(view) : nothing}
        <div class="float" ?inert=${!!dialogs.panel}>${message(view)}${isPaused ? nothing : button(view, 'finish', true)}</div>
        ${dialog(view)}${toolbar(view)}${status(view)}
      </div>
    </div>
    ${announcer.node}
  </div>`;
}
