import type { Translator } from '../locales/translator.js';
import type { Round } from '../session/round.js';

/** The line that goes with a shared link: the result to beat, when there is one. */
export function challenge(t: Translator, { isWon, game, clock, score }: Round): string {
  if (!isWon) return t('share.invite');
  const result = t('share.result', { time: t.duration(clock.elapsedMs), count: game.moveCount });
  return score === null ? result : `${result} ${t('share.score', { score })}`;
}
