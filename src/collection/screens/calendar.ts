// One calendar for all the games. The player picks a day, and then one of that day's dailies.
import { html } from 'lit';
import { daysOf, monthOf } from '../../core/day.js';
import { markOn } from '../../session/statistics/days.js';
import { figures, meter } from '../../ui/chrome/figures.js';
import { icon } from '../../ui/chrome/icons.js';
import { focusFollowsCursor } from '../../ui/dialogs/calendar/cursor-focus.js';
import { legend, month } from '../../ui/dialogs/calendar/month.js';
import type { OwnTranslator } from '../locales/en.js';
import type { Member } from '../member.js';
import { progressInMonth, type MonthProgress } from '../progress.js';
import { dailyOf, nameOf } from './games.js';
import type { OpenScreen, ScreenContext } from './screen.js';

function medalOf(t: OwnTranslator, { completed, medal, next }: MonthProgress) {
  const toNext = next && t(`medal.to.${next.medal}`, { count: next.days - completed });
  return html`<p class="medal ${medal ?? ''}">
    ${icon('star')}<span>${medal && html`<b>${t(`medal.${medal}`)}</b>`} ${toNext}${next && meter(completed / next.days)}</span>
  </p>`;
}

export function openCalendar({ collection, host, update, play }: ScreenContext): OpenScreen {
  /** The day whose dailies are listed. */
  let cursor = collection.today;

  function setCursor(day: string) {
    cursor = day;
    update();
  }

  function dailyButton(t: OwnTranslator, member: Member) {
    const { isDone, difficulty, state } = dailyOf(t, member, cursor);
    return html`<button type="button" part="button button-daily${isDone ? ' primary' : ''}" @click=${() => play(member.name, cursor)}>
      <span>${nameOf(t, member)}</span> <small>${[difficulty, state].filter(Boolean).join(' · ')}</small>
    </button>`;
  }

  return {
    title: 'calendar',
    className: 'calendar all-games',
    body(t) {
      const { today, days, daily, roster } = collection;
      const progress = progressInMonth(days, monthOf(cursor));
      const dayCount = daysOf(monthOf(cursor)).length;
      const canPick = (day: string) => day <= today;
      return html`<div class="left">
          ${month({ t, today, cursor, setCursor, canPick, pick: setCursor, markOn: (day) => markOn(days, day) })}
          ${legend(t)}
        </div>
        <div class="right">
          <h3 id="day">${t.date(cursor, { dateStyle: 'full' })}</h3>
          <div class="dailies" role="group" aria-labelledby="day">${roster.listed.map((member) => dailyButton(t, member))}</div>
          ${figures([
            [t('calendar.run'), t.number(daily.run)],
            [t('calendar.bestRun'), t.number(daily.bestRun)],
            [t('calendar.month'), `${t.number(progress.completed)}/${t.number(dayCount)}`],
          ])}
          ${medalOf(t, progress)}
          <p class="about">${t('calendar.how')}</p>
        </div>`;
    },
    ...focusFollowsCursor(host),
  };
}
