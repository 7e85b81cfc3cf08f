// The totals of all the games, the achievements, and the backup of everything.
import { html, nothing } from 'lit';
import { totalOf } from '../../session/statistics/stats.js';
import { figures, meter } from '../../ui/chrome/figures.js';
import { icon } from '../../ui/chrome/icons.js';
import { Tabs } from '../../ui/dialogs/shared/tabs.js';
import { backup, type RestoreOutcome } from '../../ui/dialogs/stats/backup.js';
import { eraseButton } from '../../ui/dialogs/stats/erase-button.js';
import { breakdown, challengeLine } from '../../ui/dialogs/stats/template.js';
import { standingsOf, type Standing } from '../achievements.js';
import type { Collection } from '../collection.js';
import type { OwnTranslator } from '../locales/en.js';
import { nameOf } from './games.js';
import type { OpenScreen, ScreenContext } from './screen.js';

function totals(t: OwnTranslator, { roster, daily }: Collection) {
  const games = roster.listed.map((member) => [nameOf(t, member), member.progress.total] as const);
  const { played, won } = totalOf(games.map(([, total]) => total));
  const challenges = totalOf(roster.listed.map(({ progress }) => progress.challenges));
  return html`${figures([
    [t('stats.played'), t.number(played)],
    [t('stats.won'), t.number(won)],
    [t('stats.rate'), played ? t.number(won / played, { style: 'percent' }) : '–'],
    [t('dailyStreak'), t.number(daily.run)],
    [t('calendar.bestRun'), t.number(daily.bestRun)],
  ])}${breakdown(t, t('games'), games)}${challengeLine(t, challenges)}`;
}

function achievement(t: OwnTranslator, { id, count, needed }: Standing, isEarned: boolean) {
  const progress = html`<span class="progress">${meter(count / needed)}<span dir="ltr">${t.number(count)}/${t.number(needed)}</span></span>`;
  return html`<li>
    <span class="seal ${isEarned ? 'gold' : ''}" role="img" aria-label=${t(isEarned ? 'achievement.has' : 'achievement.lacks')}>${icon('star')}</span>
    <span><b>${t(`achievement.${id}`)}</b> ${t(`achievement.${id}.how`)}${!isEarned && needed > 1 ? progress : nothing}</span>
  </li>`;
}

function achievements(t: OwnTranslator, { roster, store }: Collection) {
  const standings = standingsOf(roster.listed);
  const earned = store.achievements;
  const count = standings.filter(({ id }) => earned.includes(id)).length;
  return html`<p>${t('achievements.count', { number: count, total: standings.length })}</p>
    <ul class="achievements" role="list">${standings.map((standing) => achievement(t, standing, earned.includes(standing.id)))}</ul>`;
}

export function openProfile({ collection, update, say }: ScreenContext): OpenScreen {
  const { player } = collection;
  const tabs = new Tabs(update);
  /** The question before erasing, or what became of a backup. Each replaces the other. */
  let state: { isAsking?: boolean; outcome?: RestoreOutcome } = {};

  function setState(next: typeof state) {
    state = next;
    update();
  }

  const statistics = (t: OwnTranslator) =>
    html`${totals(t, collection)}
      <div class="backup" ?inert=${state.isAsking}>
        ${backup({
          t,
          fileName: `solitaire-backup-${collection.today}.json`,
          exportData: () => player.exportData(),
          importData: (text) => player.importData(text),
          outcome: state.outcome,
          report(outcome) {
            say(t(`backup.${outcome}`));
            setState({ outcome });
          },
        })}
      </div>
      ${eraseButton({
        t,
        label: t('erase'),
        question: t('erase.confirm'),
        isAsking: !!state.isAsking,
        setAsking: (isAsking) => setState({ isAsking }),
        erase: () =>
          void player
            .eraseEverything()
            .then(() => say(t('erase.done')), collection.failToLoad)
            .then(() => setState({})),
      })}`;

  return {
    title: 'profile',
    className: 'stats all-games',
    body: (t) =>
      tabs.render(t, [
        { name: 'stats', label: t('button.stats'), content: statistics(t) },
        { name: 'achievements', label: t('achievements'), content: achievements(t, collection) },
      ]),
  };
}
