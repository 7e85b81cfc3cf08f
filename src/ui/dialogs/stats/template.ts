import { html, nothing, svg } from 'lit';
import type { DifficultyLevel } from '../../../core/difficulty.js';
import type { TextKey } from '../../../locales/texts.js';
import type { Translator } from '../../../locales/translator.js';
import type { Entry } from '../../../session/statistics/results.js';
import { totalOf, type Stats, type Total } from '../../../session/statistics/stats.js';
import type { Readout } from '../../../variant.js';
import { dailyParagraph, type Daily } from '../../chrome/daily.js';
import { figures, type Figure } from '../../chrome/figures.js';
import { eraseButton } from './erase-button.js';

interface RuleSet {
  readonly key: string;
  readonly name: string;
  readonly stats: Stats;
  readonly readouts: readonly Readout[];
  readonly isMoney: boolean;
}

interface Statistics {
  readonly t: Translator;
  readonly ruleSets: readonly RuleSet[];
  /** Undefined while the totals of several rule sets are shown. */
  readonly picked: RuleSet | undefined;
  readonly pick: (key: string | undefined) => void;
  /** False for a game that has no rule to choose. */
  readonly hasRules: boolean;
  readonly byDifficulty: readonly (readonly [DifficultyLevel, Total])[];
  /** The finished games, oldest first. */
  readonly games: readonly Entry[];
  /** The challenges under all rules. They count in none of the other figures. */
  readonly challenges: Total;
  /** Set only if the host page has a daily deal. */
  readonly daily: Daily | undefined;
  /** True while the player is asked to confirm erasing the statistics. */
  readonly isAsking: boolean;
  readonly setAsking: (isAsking: boolean) => void;
  readonly erase: () => void;
  /** The section for downloading and restoring a backup. */
  readonly backup: unknown;
}

const GAMES_CHARTED = 24;

function ruleSetPicker({ t, ruleSets, picked, pick, hasRules }: Statistics) {
  if (ruleSets.length === 1) return hasRules ? html`<p class="only-rules">${ruleSets[0].name}</p>` : nothing;
  const choices = [{ key: undefined, name: t('stats.allRules') }, ...ruleSets];
  const onChange = ({ target }: Event) => pick(choices[(target as HTMLSelectElement).selectedIndex].key);
  return html`<div class="field"><select aria-label=${t('button.rules')} @change=${onChange}>
    ${choices.map(({ key, name }) => html`<option .selected=${key === picked?.key}>${name}</option>`)}
  </select></div>`;
}

function tiles({ t, ruleSets, picked }: Statistics): Figure[] {
  const tile = (key: TextKey, value: number | null, format = t.number): Figure => [
    t(key),
    value === null ? '–' : format(value),
  ];
  const percent = (rate: number) => t.number(rate, { style: 'percent' });
  const bestScore = ({ stats, isMoney }: RuleSet) =>
    isMoney ? tile('stats.bestMoney', stats.bestScore, t.money) : tile('stats.bestScore', stats.bestScore);
  const total = picked?.stats ?? totalOf(ruleSets.map(({ stats }) => stats));
  return [
    tile('stats.played', total.played),
    tile('stats.won', total.won),
    tile('stats.rate', total.played ? total.won / total.played : null, percent),
    picked && tile('stats.streak', picked.stats.streak),
    tile('stats.bestStreak', total.bestStreak),
    picked?.readouts.includes('score') && bestScore(picked),
    tile('stats.bestTimeMs', total.bestTimeMs, t.duration),
    tile('stats.fewestMoves', total.fewestMoves),
    picked?.readouts.includes('balance') && tile('balance', picked.stats.balance, t.money),
  ].filter((figure) => !!figure);
}

export const challengeLine = (t: Translator, { won, played }: Total) =>
  played ? html`<p>${t('stats.challenges', { won, played })}</p>` : nothing;

type Row = readonly [name: string, Total];

const playedIn = (rows: readonly Row[]) => rows.filter(([, { played }]) => played);

/** A table with a row for each rule set, difficulty or game. */
export function breakdown(t: Translator, heading: string, rows: readonly Row[]) {
  if (!rows.length) return nothing;
  const columns = [heading, t('stats.played'), t('stats.won'), t('stats.bestTimeMs')];
  const row = (name: string, { played, won, bestTimeMs }: Total) =>
    html`<tr>
      <th scope="row">${name}</th>
      <td>${t.number(played)}</td>
      <td>${t.number(won)}</td>
      <td>${bestTimeMs === null ? '–' : t.duration(bestTimeMs)}</td>
    </tr>`;
  return html`<table class="breakdown">
    <tr>${columns.map((label) => html`<th scope="col">${label}</th>`)}</tr>
    ${rows.map(([name, total]) => row(name, total))}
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

export function statistics(shown: Statistics) {
  const { t, ruleSets, picked, byDifficulty, games, daily, isAsking, backup } = shown;
  const ruleRows = picked ? [] : ruleSets.map(({ name, stats }) => [name, stats] as const);
  const difficultyRows = byDifficulty.map(([level, total]) => [t(`difficulty.${level}`), total] as const);
  return html`<div class="halves">
      <div>${ruleSetPicker(shown)}${figures(tiles(shown))}${challengeLine(t, shown.challenges)}${daily ? dailyParagraph(t, daily) : nothing}</div>
      <div>
        ${breakdown(t, t('button.rules'), playedIn(ruleRows))}${breakdown(t, t('difficulty'), playedIn(difficultyRows))}
        ${chart(t, games.slice(-GAMES_CHARTED))}
      </div>
    </div>
    <div class="backup" ?inert=${isAsking}>${backup}</div>
    ${eraseButton({ ...shown, label: t('stats.reset'), question: t('stats.confirm') })}`;
}
