import { html, nothing } from 'lit';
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

/** The streak is a label and not a sentence, so it gets a line of its own. */
export const dailyStatus = (t: Translator, { isWon, streak }: Daily): string =>
  t(isWon ? 'daily.done' : 'daily.open') + (streak ? `\n${t('daily.run', { count: streak })}` : '');

export const dailyParagraph = (t: Translator, daily: Daily) =>
  html`<p class="daily-status">${dailyStatus(t, daily)}</p>`;

export const todayButton = (t: Translator, { play }: Daily) =>
  play ? plainButton(t('daily.play'), play) : nothing;
