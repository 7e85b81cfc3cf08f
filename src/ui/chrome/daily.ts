import { nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import { plainButton } from './buttons.js';

/** How the daily deal stands. */
export interface Daily {
  /** Whether today's deal is won. */
  readonly isWon: boolean;
  readonly run: number;
  /** The way back to today's deal, while another is on the table. */
  readonly play: (() => void) | undefined;
}

export const dailyRun = (t: Translator, { isWon, run }: Daily): string =>
  `${t(isWon ? 'daily.done' : 'daily.open')} ${run ? t('daily.run', { count: run }) : ''}`;

export const todayButton = (t: Translator, { play }: Daily) =>
  play ? plainButton(t('daily.play'), play) : nothing;
