import { html, nothing } from 'lit';
import { sayReview } from '../../games/klondike/speech.js';
import type { View } from '../view.js';
import { button } from '../chrome/buttons.js';
import { dailyRun, todayButton } from './deal-chooser.js';
import { icon } from '../chrome/icons.js';
import { readouts } from '../chrome/status.js';

function feats({ t, session }: View) {
  const { beaten = [], earlier } = session.feats ?? {};
  const replay =
    earlier?.result === 'won'
      ? t('win.earlier', { time: t.duration(earlier.timeMs), count: earlier.moves })
      : earlier && t('win.revenge');
  return html`${beaten.map((best) => html`<span class="feat">${icon('star')}${t(`win.${best}`)}</span>`)}${replay && html`<p>${replay}</p>`}`;
}

export const win = (view: View) =>
  html`<slot name="win">
      <h2>${view.t('win.title')}</h2>${readouts(view)}${feats(view)}${view.session.round!.day && html`<p>${dailyRun(view)}</p>`}
    </slot>
    <div class="actions">${button(view, 'new', true)}${todayButton(view)}${button(view, 'share')}</div>`;

export function loss(view: View) {
  const { t, session } = view;
  const { review } = session.advisor;
  const verdict = review === undefined ? t('thinking') : sayReview(t, session.round!.game, review);
  return html`<slot name="lose">
      <h2>${t('lose.title')}</h2>${session.config.hints === 'off' ? nothing : html`<p>${verdict}</p>`}
    </slot>
    <div class="actions">${button(view, 'rewind', true)}${button(view, 'undo')}${button(view, 'restart')}${button(view, 'new')}</div>`;
}
