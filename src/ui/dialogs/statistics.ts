import { rulesKey } from '../../core/engine.js';
import { html, nothing, svg } from 'lit';
import { gamesUnder } from '../../session/statistics/results.js';
import type { View } from '../view.js';
import { plainButton } from '../chrome/buttons.js';
import { dailyRun } from './deal-chooser.js';
import { rulesInForce } from './help.js';
import { figures } from '../chrome/status.js';

const GAMES_CHARTED = 24;

/** A bar for each game that is over, as tall as its foundations grew. A win has a dot above it. */
function chart({ t, session }: View) {
  const games = gamesUnder(session.memory.ledger, rulesKey(session.rules))
    .filter(({ result }) => result !== 'open')
    .slice(-GAMES_CHARTED);
  if (!games.length) return nothing;
  const bars = (isWon: boolean) =>
    games.map(({ result, home }, index) =>
      (result === 'won') === isWon ? `M${index * 12 + 6} 68v-${home}${isWon ? 'm0-11v0' : ''}` : '',
    );
  const slots = ['M6 16', 'v52m12-52'.repeat(GAMES_CHARTED)];
  const won = games.filter(({ result }) => result === 'won').length;
  const layers = Object.entries({ slots, losses: bars(false), wins: bars(true) });
  return html`<h3>${t('stats.chart')}</h3>
    <svg class="chart" viewBox="0 0 288 73" role="img" aria-label=${t('stats.recent', { count: games.length, won })}>
      ${layers.map(([name, path]) => svg`<path class=${name} d=${path.join('')}></path>`)}
    </svg>`;
}

function reset({ t, dialogs, session }: View) {
  const ask = (isAsking: boolean) => dialogs.set({ isAsking });
  function erase() {
    session.resetStats();
    ask(false);
  }
  // The first button stays the same node, so that it keeps the focus and a double click erases nothing.
  const { isAsking } = dialogs;
  return html`${isAsking ? html`<p role="alert">${t('stats.confirm')}</p>` : nothing}
    <div class="actions">
      ${plainButton(t(isAsking ? 'stats.keep' : 'stats.reset'), () => ask(!isAsking))}
      ${isAsking ? plainButton(t('stats.erase'), erase, true) : nothing}
    </div>`;
}

export function statistics(view: View) {
  const { t, session } = view;
  const { stats, rules, config } = session;
  const shown = (value: number | null, format = t.number) => (value === null ? '–' : format(value));
  return html`${figures(view, [
    ['stats.played', shown(stats.played)],
    ['stats.won', shown(stats.won)],
    [
      'stats.rate',
      shown(stats.played ? stats.won / stats.played : null, (rate) => t.number(rate, { style: 'percent' })),
    ],
    ['stats.streak', shown(stats.streak)],
    ['stats.bestStreak', shown(stats.bestStreak)],
    ['stats.bestScore', session.round?.score !== null && shown(stats.bestScore)],
    ['stats.bestTimeMs', shown(stats.bestTimeMs, t.duration)],
    ['stats.fewestMoves', shown(stats.fewestMoves)],
    ['balance', rules.scoring === 'vegas' && config.cumulative && shown(stats.balance)],
  ])}
  ${chart(view)}${config.seed === 'daily' ? html`<p>${dailyRun(view)}</p>` : nothing}${rulesInForce(view)}${reset(view)}`;
}
