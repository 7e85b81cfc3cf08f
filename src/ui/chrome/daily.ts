import { nothing } from 'lit';
import type { Translator } from '../../locales/translator.js';
import { plainButton } from './buttons.js';

/** The player's progress with the daily deal. */
export interface Daily {
  /** Whether today's deal is won. */
  readonly isWon: boolean;
  readonly streak: number;
  /** Switches to today's deal. It is set only while another deal is being played. */
  readonly play: (() => void) | undefined;
}

export const dailyStatus = (t: Translator, { isWon, streak }: Daily): string =>
  `${t(isWon ? 'daily.done' : 'daily.open')} ${streak ? t('daily.run', { count: streak }) : ''}`;

export const todayButton = (t: Translator, { play }: Daily) =>
  play ? plainButton(t('daily.play'), play) : nothing;
