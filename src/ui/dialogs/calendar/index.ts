import { panel } from '../shared/overlay.js';
import { focusFollowsCursor } from './cursor-focus.js';
import { calendarStyles } from './styles.js';
import { calendar } from './template.js';

export const dialog = panel({
  title: 'calendar.title',
  styles: [calendarStyles],
  open({ model, host, update, close }) {
    const { options, session, statistics, switcher } = model;
    /** The day that the player has moved to. It also decides the month that is shown. */
    let cursor: string | undefined;

    return {
      body({ t, notices, daily: status }) {
        const { daily } = statistics;
        const currentDay = session.attempt?.day;
        return calendar({
          t,
          daily,
          today: daily.today,
          status,
          hasChallenges: options.page.dailyMode === 'challenge',
          markOn: (day) => statistics.markOn(day),
          cursor: cursor ?? (currentDay && currentDay < daily.today ? currentDay : daily.today),
          setCursor(day) {
            cursor = day;
            update();
          },
          canPick: (day) => !options.current.readonly && !switcher.isHeld && day <= daily.today,
          pick(day) {
            close();
            const onMissing = () => notices.show('calendar.missing', { date: t.date(day) });
            void switcher.switchTo({ type: 'day', day, onMissing });
          },
        });
      },
      ...focusFollowsCursor(host),
    };
  },
});
