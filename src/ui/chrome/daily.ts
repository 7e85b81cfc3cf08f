import { nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import { plainButton } from './buttons.js';

/** The player's progress with the daily deal. */
export interface Daily {
  /** Whether today's deal is won. */
  readonly isWon: boolean;
  readonly run: number;
  /** Switches to today's deal. It is set only while another deal is being played. */
  readonly play: (() => void) | undefined;
}

export const dailyRun = (t: Translator, { isWon, run }: Daily): string =>
  `${t(isWon ? 'daily.done' : 'daily.open')} ${run ? t('daily.run', { count: run }) : ''}`;

export const todayButton = (t: Translator, { play }: Daily) =>
  play ? plainButton(t('daily.play'), play) : nothing;
