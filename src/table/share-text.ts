import type { Translator } from '../locales/translator.js';
import type { Attempt } from '../session/attempt.js';
import type { Variant } from '../variant.js';
import { sayGoal } from './challenge-speech.js';
import { scoreText, spoken } from './speech.js';

/** The line that goes with a shared link: the result to beat, when there is one. */
export function shareText(t: Translator, variant: Variant, attempt: Attempt, par?: number): string {
  const { isWon, isCleanWin, game, elapsedMs, score, day, challenge } = attempt;
  const title = variant.speech.title(t);
  const daily = day && t('share.daily', { date: t.date(day, { dateStyle: 'long' }) });
  const goal = sayGoal(t, variant, attempt);
  if (!isWon) return spoken(daily, t(challenge ? 'share.goalInvite' : 'share.invite', { game: title }), goal);
  const figures = { game: title, time: t.duration(elapsedMs), count: game.moveCount };
  return spoken(
    daily,
    t(challenge ? 'share.goalResult' : 'share.result', figures),
    goal,
    score !== null && t('share.score', { score: scoreText(t, variant, game, score) }),
    par !== undefined && t('par.is', { count: par }),
    isCleanWin && t('share.clean'),
  );
}
