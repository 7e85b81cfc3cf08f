// What the table shows of a goal, and of a friend's game.
import type { Translator } from '../../locales/translator.js';
import type { Attempt } from '../../session/attempt.js';
import type { Model } from '../../session/model.js';
import { outcomeKey, progressTexts, sayGoal, sayGoalAlone, sayRival } from '../../table/challenge-speech.js';
import type { Variant } from '../../variant.js';
import type { Button, Buttons } from './buttons.js';
import type { Figure } from './figures.js';
import type { Message } from './message.js';

export function progressFigure(t: Translator, variant: Variant, attempt: Attempt): Figure {
  const { isScore, done, total } = progressTexts(t, variant, attempt, attempt.game);
  return isScore ? [t('score'), done] : [t('goal.cleared'), `${done}/${total}`];
}

/** Restart, under the name that suits a challenge. */
export const tryAgainButton = (t: Translator, { restart }: Buttons): Button | undefined =>
  restart && { ...restart, label: t('goal.tryAgain') };

/** Stays on the table whenever there is no other message. */
export function challengeMessage(
  t: Translator,
  { variant, options, session }: Model,
  buttons: Buttons,
): Message | undefined {
  const { attempt, isPaused } = session;
  if (!attempt || isPaused || !options.current.ui.length) return undefined;
  if (attempt.status !== 'playing') {
    const action = attempt.isWon ? undefined : tryAgainButton(t, buttons);
    return attempt.challenge ? { text: t(outcomeKey(attempt)), action } : undefined;
  }
  // Once the game has begun, the header's count of the moves left takes over from the limit.
  const goal = attempt.challenge && (attempt.isBegun ? sayGoalAlone : sayGoal)(t, variant, attempt);
  const text = [goal, sayRival(t, variant, attempt)].filter(Boolean).join('\n');
  return text ? { text, kind: attempt.isBegun ? 'reminder' : undefined } : undefined;
}
