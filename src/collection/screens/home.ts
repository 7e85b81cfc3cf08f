import { html, nothing } from 'lit';
import { icon } from '../../ui/chrome/icons.js';
import type { Collection } from '../collection.js';
import type { OwnTranslator } from '../locales/en.js';
import type { Member } from '../member.js';
import { dailyOf, nameOf } from './games.js';
import { picture } from './picture.js';

interface Home {
  readonly t: OwnTranslator;
  readonly collection: Collection;
  readonly isInert: boolean;
  readonly play: (game: string, day?: string) => void;
  readonly open: (dialog: 'calendar' | 'profile') => void;
}

function dailyButton({ t, collection, play }: Home, member: Member, name: string) {
  const { isDone, difficulty, state } = dailyOf(t, member, collection.today);
  const label = [t('button.calendar'), difficulty].filter(Boolean).join(' · ');
  return html`<button
    type="button"
    class="daily ${isDone ? 'done' : ''}"
    part="button button-daily"
    aria-label=${[name, label, state].filter(Boolean).join(', ')}
    @click=${() => play(member.name, collection.today)}
  >${isDone ? icon('done') : html`<span class="open"></span>`}<span>${label}</span></button>`;
}

function tile(shown: Home, member: Member) {
  const { t, collection, play } = shown;
  const name = nameOf(t, member);
  const isLoading = collection.wanted === member.name;
  const badge = isLoading ? t('load.waiting') : member.progress.hasUnfinishedGame && t('unfinished');
  return html`<li part="game game-${member.name}">
    <button type="button" class="game" part="button button-game" @click=${() => play(member.name)}>
      ${picture(member.name, { isLarge: collection.settings.cardFace === 'large' })}
      <span class="title">${name}</span>
      ${badge ? html`<span class="state" part="badge">${badge}</span>` : nothing}
    </button>
    ${dailyButton(shown, member, name)}
  </li>`;
}

export function home(shown: Home) {
  const { t, collection, isInert, open } = shown;
  const { roster, notice, daily } = collection;
  return html`<div class="home" ?inert=${isInert}>
    <div class="header" part="header">
      <h2>${t('title')}</h2>
      <button type="button" part="button button-calendar" data-opens="calendar" aria-haspopup="dialog" @click=${() => open('calendar')}>
        ${icon('calendar')}<span>${daily.run ? t('daily.run', { count: daily.run }) : t('calendar')}</span>
      </button>
      <button type="button" class="profile" part="button button-stats" data-opens="profile" aria-haspopup="dialog" @click=${() => open('profile')}>
        ${icon('stats')}<span>${t('profile')}</span>
      </button>
    </div>
    <div role="alert">${notice ? html`<p class="message" part="message">${t(notice)}</p>` : nothing}</div>
    <ul class="games" role="list" aria-label=${t('games')}>
      ${roster.listed.map((member) => tile(shown, member))}
    </ul>
  </div>`;
}
