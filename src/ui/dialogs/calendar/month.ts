// One month of daily deals, with the buttons that turn to other months.
import { html, nothing } from 'lit';
import { addDays, addMonths, daysOf, monthOf, weekdayOf } from '../../../core/day.js';
import type { Translator } from '../../../locales/translator.js';
import type { Mark } from '../../../session/statistics/days.js';
import { iconButton } from '../../chrome/buttons.js';
import { icon } from '../../chrome/icons.js';

export interface Month {
  readonly t: Translator;
  readonly today: string;
  readonly markOn: (day: string) => Mark;
  /** The only day that Tab stops at. The calendar shows the month of this day. */
  readonly cursor: string;
  readonly setCursor: (day: string) => void;
  readonly canPick: (day: string) => boolean;
  readonly pick: (day: string) => void;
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

function dayAfterKey({ t, cursor }: Month, key: string): string | undefined {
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

function dayButton({ t, today, markOn, cursor, canPick, pick }: Month, day: string) {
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
    aria-current=${day === today ? 'date' : nothing}
    aria-disabled=${canPick(day) ? nothing : 'true'}
    @click=${() => canPick(day) && pick(day)}
  >${t.number(Number(day.slice(8)))}${mark && icon(MARK_ICONS[mark])}</button>`;
}

function monthGrid(shown: Month, title: string, goTo: (day: string) => void) {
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

/** Screen readers skip the legend, because each day's label names its mark. */
export const legend = (t: Translator) =>
  html`<ul class="legend" aria-hidden="true">
    ${(['won', 'late', 'begun'] as const).map((mark) => html`<li><span class=${mark} part=${mark === 'won' ? 'primary' : nothing}>${icon(MARK_ICONS[mark])}</span>${t(`calendar.${mark}`)}</li>`)}
  </ul>`;

export function month(shown: Month) {
  const { t, today, cursor, setCursor } = shown;
  const title = t.date(cursor, { year: 'numeric', month: 'long' });
  const goTo = (day: string) => setCursor(day < today ? day : today);
  const turn = (months: number) => () => goTo(addMonths(cursor, months));
  const isLatest = monthOf(cursor) >= monthOf(today);
  return html`<div class="days">
    <div class="month">
      ${iconButton('earlier', t('calendar.earlier'), turn(-1))}
      <h3 aria-live="polite">${title}</h3>
      ${iconButton('later', t('calendar.later'), isLatest ? undefined : turn(1))}
    </div>
    ${monthGrid(shown, title, goTo)}
  </div>`;
}
