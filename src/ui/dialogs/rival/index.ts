import { html, nothing } from 'lit';
import { outcomeKey, sayStanding } from '../../../table/challenge-speech.js';
import { button, plainButton, primaryButton } from '../../chrome/buttons.js';
import { tryAgainButton } from '../../chrome/challenge.js';
import { dayResult, withSlots } from '../shared/outcome.js';
import { sheet } from '../shared/overlay.js';
import { rivalStyles } from './styles.js';
import { comparison } from './template.js';

/** Compares the player's game with the friend's, once the player's game is over. */
export const dialog = sheet({
  title: 'rival.title',
  styles: [rivalStyles],
  open: ({ model, open }) => ({
    body(common) {
      const { t, buttons, goBack } = common;
      const { variant, session } = model;
      const attempt = session.requireAttempt();
      const heading = html`<h2>${t(outcomeKey(attempt))}</h2>${dayResult(model, common)}`;
      return html`${withSlots(model, heading)}
        <p class="standing">${sayStanding(t, variant, attempt)}</p>
        ${comparison(t, variant, attempt)}
        <div class="actions">
          ${primaryButton(buttons.challenge)}${plainButton(t('rival.watch'), () => open('replay'))}${attempt.canUndo ? button(buttons.undo) : nothing}${button(tryAgainButton(t, buttons))}${goBack ? plainButton(t('waiting.back'), goBack) : button(buttons.new)}
        </div>`;
    },
  }),
});
