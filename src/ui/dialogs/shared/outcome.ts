// Templates that are shared by the dialogs that show how a game ended.
import { html, nothing } from 'lit';
import type { Model } from '../../../session/model.js';
import type { Common } from '../../chrome/contents.js';
import { dailyParagraph } from '../../chrome/daily.js';

/** Says what a won daily deal has done for the calendar and the streak. */
export function dayResult({ session, statistics }: Model, { t, daily }: Common) {
  const { day, isWon } = session.requireAttempt();
  if (!day || !isWon) return nothing;
  if (day >= statistics.daily.today) return dailyParagraph(t, daily);
  const state = t(statistics.markOn(day) === 'late' ? 'calendar.late' : 'calendar.won');
  return html`<p>${t('calendar.day', { date: t.date(day), state })}</p>`;
}

/**
 * Wraps a sheet's text in the slots that the host page can fill. Each slot goes with the event of the same name, so
 * the page has had that event when its content is shown.
 */
export function withSlots({ session }: Model, text: unknown) {
  const { challenge, isWon } = session.requireAttempt();
  if (!isWon) return challenge ? text : html`<slot name="lose">${text}</slot>`;
  if (challenge && challenge.goal !== 'win') return html`<slot name="goal">${text}</slot>`;
  return html`<slot name="win">${text}</slot><slot name="win-extra"></slot>`;
}
