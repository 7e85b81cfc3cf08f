import { html, nothing, svg } from 'lit';
import type { DifficultyLevel } from '../../../core/difficulty.js';
import type { TextKey } from '../../../locales/texts.js';
import type { Translator } from '../../../locales/translator.js';
import type { Entry } from '../../../session/statistics/results.js';
import type { Stats } from '../../../session/statistics/stats.js';
import { plainButton } from '../../chrome/buttons.js';
import { dailyStatus, type Daily } from '../../chrome/daily.js';
import { figures, ruleList, type Figure } from '../../chrome/figures.js';

interface Statistics {
  readonly t: Translator;
  readonly stats: Stats;
  readonly byDifficulty: readonly (readonly [DifficultyLevel, Stats])[];
  /** The finished games, oldest first. */
  readonly games: readonly Entry[];
  readonly hasScore: boolean;
  readonly isMoney: boolean;
  readonly hasBalance: boolean;
  /** Set only if the host page has a daily deal. */
  readonly daily: Daily | undefined;
  readonly rules: readonly Figure[];
  /** True while the player is asked to confirm erasing the statistics. */
  readonly isAsking: boolean;
  readonly setAsking: (isAsking: boolean) => void;
  readonly erase: () => void;
  /** The section for downloading and restoring a backup. */
  readonly backup: unknown;
}

const GAMES_CHARTED = 24;

function tiles({ t, stats, hasScore, isMoney, hasBalance }: Statistics): Figure[] {
  const tile = (key: TextKey, value: number | null, format = t.number): Figure => [
    t(key),
    value === null ? '–' : format(value),
  ];
  const percent = (rate: number) => t.number(rate, { style: 'percent' });
  return [
    tile('stats.played', stats.played),
    tile('stats.won', stats.won),
    tile('stats.rate', stats.played ? stats.won / stats.played : null, percent),
    tile('stats.streak', stats.streak),
    tile('stats.bestStreak', stats.bestStreak),
    ...(hasScore
      ? [
          isMoney
            ? tile('stats.bestMoney', stats.bestScore, t.money)
            : tile('stats.bestScore', stats.bestScore),
        ]
      : []),
    tile('stats.bestTimeMs', stats.bestTimeMs, t.duration),
    tile('stats.fewestMoves', stats.fewestMoves),
    ...(hasBalance ? [tile('balance', stats.balance, t.money)] : []),
  ];
}

function difficultyTable({ t, byDifficulty }: Statistics) {
  if (!byDifficulty.some(([, { played }]) => played)) return nothing;
  const columns = ['difficulty', 'stats.played', 'stats.won', 'stats.bestTimeMs'] as const;
  const row = (difficulty: DifficultyLevel, { played, won, bestTimeMs }: Stats) =>
    html`<tr>
      <th scope="row">${t(`difficulty.${difficulty}`)}</th>
      <td>${t.number(played)}</td>
      <td>${t.number(won)}</td>
      <td>${bestTimeMs === null ? '–' : t.duration(bestTimeMs)}</td>
    </tr>`;
  return html`<table class="by-difficulty">
    <tr>${columns.map((key) => html`<th scope="col">${t(key)}</th>`)}</tr>
    ${byDifficulty.map(([difficulty, stats]) => row(difficulty, stats))}
  </table>`;
}

/** Draws a bar for each game. The height shows how close the game came to a win, and a win has a dot above its bar. */
function chart(t: Translator, games: readonly Entry[]) {
  if (!games.length) return nothing;
  const foot = (index: number) => `M${index * 12 + 6} 68`;
  const bars = (wanted: Entry['result'], cap: string) =>
    games.map(({ result, home }, index) => (result === wanted ? `${foot(index)}v-${home}${cap}` : ''));
  const layers = {
    slots: Array.from({ length: GAMES_CHARTED }, (_, index) => `${foot(index)}v-52`),
    losses: bars('lost', ''),
    wins: bars('won', 'm0-11v0'),
  };
  const won = games.filter(({ result }) => result === 'won').length;
  return html`<h3>${t('stats.chart')}</h3>
    <svg class="chart" viewBox="0 0 288 73" role="img" aria-label=${t('stats.recent', { count: games.length, won })}>
      ${Object.entries(layers).map(([name, path]) => svg`<path class=${name} d=${path.join('')}></path>`)}
    </svg>`;
}

/** The first button stays the same node, so that it keeps the focus. */
const reset = ({ t, isAsking, setAsking, erase }: Statistics) =>
  html`${isAsking ? html`<p role="alert">${t('stats.confirm')}</p>` : nothing}
    <div class="actions">
      ${plainButton(t(isAsking ? 'stats.keep' : 'stats.reset'), () => setAsking(!isAsking))}
      ${isAsking ? plainButton(t('stats.erase'), erase, { isPrimary: true }) : nothing}
    </div>`;

export function statistics(shown: Statistics) {
  const { t, games, daily, rules, backup } = shown;
  return html`${figures(tiles(shown))}${difficultyTable(shown)}
  ${chart(t, games.slice(-GAMES_CHARTED))}${daily ? html`<p>${dailyStatus(t, daily)}</p>` : nothing}${ruleList(rules)}${reset(shown)}${backup}`;
}
