import { html } from 'lit';
import { plainButton } from '../../chrome/buttons.js';
import { panel } from '../shared/overlay.js';

/** Asks for confirmation before a new game replaces a saved game that is not on screen. */
export const dialog = panel({
  title: 'button.new',
  open: ({ model: { switcher } }) => ({
    body: ({ t }) =>
      html`<p role="alert">${t('waiting.replace')}</p>
        <div class="actions">
          ${plainButton(t('waiting.back'), () => switcher.answer('resume'), { isPrimary: true })}
          ${plainButton(t('button.new'), () => switcher.answer('replace'))}
        </div>`,
  }),
});
