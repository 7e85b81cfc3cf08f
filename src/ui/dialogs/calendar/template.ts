import { html, nothing } from 'lit';
import { addDays, addMonths, daysOf, monthOf, weekdayOf } from '../../../core/day.js';
import type { Translator } from '../../../locales/translator.js';
import type { Daily, Mark } from '../../../session/statistics/days.js';
import { iconButton, plainButton } from '../../chrome/buttons.js';
import { dailyStatus, type Daily as DailyStatus } from '../../chrome/daily.js';
import { figures, meter } from '../../chrome/figures.js';
import { icon } from '../../chrome/icons.js';

interface Calendar {
  readonly t: Translator;
  readonly daily: Daily;
  readonly status: DailyStatus;
  readonly markOn: (day: string) => Mark;
  /** The only day that Tab stops at. The calendar shows the month of this day. */
  readonly cursor: string;
  readonly setCursor: (day: string) => void;
  readonly canPlay: (day: string) => boolean;
  readonly play: (day: string) => void;
}

const MARK_ICONS = { won: 'done', late: 'late', begun: 'more' } as const;

const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** Chrome before 130 and Safari 16 have only the property. Older versions of Firefox have neither. */
interface LocaleWithWeek extends Intl.Locale {
  getWeekInfo?(): { firstDay: number };
  readonly weekInfo?: { firstDay: number };
}

const MONDAY = 1;

function firstWeekday({ language }: Translator): number {
  const locale: LocaleWithWeek = new Intl.Locale(language);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
}

/**
 * Returns whole weeks, including days of the adjacent months. There are always six, so that the buttons do not
 * move between months.
 */
function weeksOf(t: Translator, month: string): string[][] {
  const first = `${month}-01`;
  const start = addDays(first, -((weekdayOf(first) - firstWeekday(t) + 7) % 7));
  return WEEK.slice(0, 6).map((week) => WEEK.map((day) => addDays(start, week * 7 + day)));
}

function dayAfterKey({ t, cursor }: Calendar, key: string): string | undefined {
  const right = t('direction') === 'rtl' ? -1 : 1;
  const days = daysOf(monthOf(cursor));
  return {
    ArrowLeft: addDays(cursor, -right),
    ArrowRight: addDays(cursor, right),
    ArrowUp: addDays(cursor, -7),
    ArrowDown: addDays(cursor, 7),
    PageUp: addMonths(cursor, -1),
    PageDown: addMonths(cursor, 1),
    Home: days[0],
    End: days.at(-1),
  }[key];
}

function dayButton({ t, daily, markOn, cursor, canPlay, play }: Calendar, day: string) {
  const marked = markOn(day);
  const mark = marked === 'none' ? undefined : marked;
  const date = t.date(day, { dateStyle: 'full' });
  return html`<button
    type="button"
    class=${mark ?? nothing}
    part="button${mark === 'won' ? ' primary' : ''}"
    data-day=${day}
    tabindex=${day === cursor ? 0 : -1}
    aria-label=${mark ? t('calendar.day', { date, state: t(`calendar.${mark}`) }) : date}
    aria-current=${day === daily.today ? 'date' : nothing}
    aria-disabled=${canPlay(day) ? nothing : 'true'}
    @click=${() => canPlay(day) && play(day)}
  >${t.number(Number(day.slice(8)))}${mark && icon(MARK_ICONS[mark])}</button>`;
}

function monthGrid(shown: Calendar, title: string, goTo: (day: string) => void) {
  const { t, cursor } = shown;
  const month = monthOf(cursor);
  const weeks = weeksOf(t, month);
  function onKey(event: KeyboardEvent) {
    const day = dayAfterKey(shown, event.key);
    if (!day || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(day);
  }
  const heading = (day: string) =>
    html`<th scope="col" abbr=${t.date(day, { weekday: 'long' })}>${t.date(day, { weekday: 'narrow' })}</th>`;
  const cell = (day: string) => html`<td>${monthOf(day) === month ? dayButton(shown, day) : nothing}</td>`;
  return html`<table role="grid" aria-label=${title} @keydown=${onKey}>
    <tr>${weeks[0].map(heading)}</tr>
    ${weeks.map((week) => html`<tr>${week.map(cell)}</tr>`)}
  </table>`;
}

/** The badge for winning every day of the month. Until it is earned, a progress bar is shown. */
const badge = (t: Translator, wonCount: number, dayCount: number) =>
  wonCount === dayCount
    ? html`<p class="badge gold">${icon('star')}${t('calendar.full')}</p>`
    : html`<p class="badge" aria-hidden="true">${meter(wonCount / dayCount)}${icon('star')}</p>`;

/** Screen readers skip the legend, because each day's label names its mark. */
const legend = (t: Translator) =>
  html`<ul class="legend" aria-hidden="true">
    ${(['won', 'late', 'begun'] as const).map((mark) => html`<li><span class=${mark}>${icon(MARK_ICONS[mark])}</span>${t(`calendar.${mark}`)}</li>`)}
  </ul>`;

function todaysDeal({ t, daily: { today }, status, canPlay, play }: Calendar) {
  if (status.isWon)
    return html`<p class="complete daily-status">${icon('done')}${dailyStatus(t, status)}</p>`;
  return canPlay(today)
    ? html`<div class="actions">${plainButton(t('daily.play'), () => play(today), { isPrimary: true })}</div>`
    : nothing;
}

export function calendar(shown: Calendar) {
  const { t, daily, cursor, setCursor } = shown;
  const { today, run, bestRun } = daily;
  const days = daysOf(monthOf(cursor));
  const wonCount = days.filter((day) => daily.days[day] === 'won').length;
  const title = t.date(cursor, { year: 'numeric', month: 'long' });
  const goTo = (day: string) => setCursor(day < today ? day : today);
  const turn = (months: number) => () => goTo(addMonths(cursor, months));
  const isLatest = monthOf(cursor) >= monthOf(today);
  return html`<div class="intro"><p>${t('calendar.about')}</p>${todaysDeal(shown)}</div>
    <div class="days">
      <div class="month">
        ${iconButton('earlier', t('calendar.earlier'), turn(-1))}
        <h3 aria-live="polite">${title}</h3>
        ${iconButton('later', t('calendar.later'), isLatest ? undefined : turn(1))}
      </div>
      ${monthGrid(shown, title, goTo)}
    </div>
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
