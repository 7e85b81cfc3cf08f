import { html, nothing } from 'lit';
import { outcomeKey, sayGoalAlone } from '../../../table/challenge-speech.js';
import { button, plainButton, primaryButton } from '../../chrome/buttons.js';
import { progressFigure, tryAgainButton } from '../../chrome/challenge.js';
import type { Common } from '../../chrome/contents.js';
import { todayButton } from '../../chrome/daily.js';
import { figures, type Figure } from '../../chrome/figures.js';
import { dayResult, withSlots } from '../shared/outcome.js';
import { sheet } from '../shared/overlay.js';

/** The end of a challenge, whether its goal is met or missed. */
export const dialog = sheet({
  title: 'goal.title',
  open({ model }) {
    const { variant, options, session, commands } = model;

    function result(common: Common) {
      const { t } = common;
      const attempt = session.requireAttempt();
      const tiles: Figure[] = [
        progressFigure(t, variant, attempt),
        [t('moves'), t.number(attempt.game.moveCount)],
      ];
      if (options.offers('time') && options.current.showTime)
        tiles.push([t('time'), t.duration(attempt.elapsedMs)]);
      return html`<h2>${t(outcomeKey(attempt))}</h2>
        <p>${sayGoalAlone(t, variant, attempt)}</p>
        ${figures(tiles)}${dayResult(model, common)}`;
    }

    function actions({ t, buttons, daily, goBack }: Common) {
      const { isWon, day } = session.requireAttempt();
      const { newChallenge } = commands;
      const tryAgain = tryAgainButton(t, buttons);
      const next = newChallenge.isOffered()
        ? plainButton(t('goal.new'), newChallenge.run, { isPrimary: isWon })
        : nothing;
      if (!isWon)
        return html`${primaryButton(tryAgain)}${session.attempt!.canUndo ? button(buttons.undo) : nothing}${next}`;
      return html`${next}${button(tryAgain)}${todayButton(t, daily)}${goBack && plainButton(t('waiting.back'), goBack)}${day && button(buttons.calendar)}${button(buttons.share)}${button(buttons.challenge)}`;
    }

    return {
      body: (common) =>
        html`${withSlots(model, result(common))}<div class="actions">${actions(common)}</div>`,
    };
  },
});
