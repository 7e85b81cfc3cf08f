import { html } from 'lit';
import { asText, invitationTo } from '../../share.js';
import { panel } from '../shared/overlay.js';

/** Shows the text for the player to copy by hand, for when neither Web Share nor the clipboard works. */
export const dialog = panel({
  title: 'button.share',
  open: ({ model, text }) => ({
    body({ t }) {
      if (!model.session.attempt || model.switcher.isDeferred) return html`<p>${t('share.nothing')}</p>`;
      return html`<label class="field">${t('share.field')}<textarea
        readonly
        rows="5"
        .value=${text ?? asText(invitationTo(t, model))}
        @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
      ></textarea></label>`;
    },
  }),
});
