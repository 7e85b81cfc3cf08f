import { html, nothing } from 'lit';
import { daysOf, monthOf } from '../../../core/day.js';
import type { Translator } from '../../../locales/translator.js';
import type { Daily } from '../../../session/statistics/days.js';
import { plainButton } from '../../chrome/buttons.js';
import { dailyStatus, type Daily as DailyStatus } from '../../chrome/daily.js';
import { figures, meter } from '../../chrome/figures.js';
import { icon } from '../../chrome/icons.js';
import { legend, month, type Month } from './month.js';

interface Calendar extends Month {
  readonly daily: Daily;
  readonly status: DailyStatus;
  readonly hasChallenges: boolean;
}

/** The badge for winning every day of the month. Until it is earned, a progress bar is shown. */
const badge = (t: Translator, wonCount: number, dayCount: number) =>
  wonCount === dayCount
    ? html`<p class="badge gold">${icon('star')}${t('calendar.full')}</p>`
    : html`<p class="badge" aria-hidden="true">${meter(wonCount / dayCount)}${icon('star')}</p>`;

function todaysDeal({ t, today, status, canPick, pick }: Calendar) {
  if (status.isWon)
    return html`<p class="complete daily-status">${icon('done')}${dailyStatus(t, status)}</p>`;
  return canPick(today)
    ? html`<div class="actions">${plainButton(t('daily.play'), () => pick(today), { isPrimary: true })}</div>`
    : nothing;
}

export function calendar(shown: Calendar) {
  const { t, daily, cursor } = shown;
  const { run, bestRun } = daily;
  const days = daysOf(monthOf(cursor));
  const wonCount = days.filter((day) => daily.days[day] === 'won').length;
  return html`<div class="intro"><p>${t(shown.hasChallenges ? 'calendar.aboutGoal' : 'calendar.about')}</p>${todaysDeal(shown)}</div>
    ${month(shown)}
    <div class="tally">
      ${legend(t)}
      ${figures([
        [t('calendar.run'), t.number(run)],
        [t('calendar.bestRun'), t.number(bestRun)],
        [t('calendar.month'), `${t.number(wonCount)}/${t.number(days.length)}`],
      ])}
      ${badge(t, wonCount, days.length)}
    </div>`;
}
