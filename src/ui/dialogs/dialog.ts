import { html, nothing } from 'lit';
import { invitationText } from '../share.js';
import type { View } from '../view.js';
import { dealChooser } from './deal-chooser.js';
import { help } from './help.js';
import { icon } from '../chrome/icons.js';
import { loss, win } from './outcome.js';
import { settings } from './settings.js';
import { statistics } from './statistics.js';

const invitation = (view: View) =>
  view.session.round &&
  html`<label class="field">${view.t('share.field')}<textarea
    readonly
    rows="5"
    .value=${invitationText(view)}
    @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
  ></textarea></label>`;

/** The title and the body of each dialog. The two for a game's end have their title in a slot. */
const DIALOGS = {
  settings: ['button.settings', settings],
  stats: ['button.stats', statistics],
  help: ['button.help', help],
  share: ['button.share', invitation],
  deal: ['deal.title', dealChooser],
  won: ['win.title', win],
  lost: ['lose.title', loss],
} satisfies Record<string, [string, (view: View) => unknown]>;

/** Never `showModal`, which would make the whole page inert and rise out of the element. */
export function dialog(view: View) {
  const { t, dialogs } = view;
  const { shown, panel } = dialogs;
  if (!shown) return nothing;
  const [title, body] = DIALOGS[shown];
  const onBackdrop = ({ target, currentTarget }: Event) => target === currentTarget && dialogs.close();
  return html`<div class=${panel ? 'backdrop' : 'sheet'} @click=${onBackdrop}>
    <dialog open class=${shown} part="dialog" tabindex="-1" aria-label=${t(title)}>
      <button type="button" class="close" part="button button-close" aria-label=${t('button.close')} @click=${dialogs.close}>${icon('close')}</button>
      ${panel && html`<h2>${t(title)}</h2>`}${body(view)}
    </dialog>
  </div>`;
}
