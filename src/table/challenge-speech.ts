// What is written and said about a goal, and about a friend's game.
import type { CardGame } from '../core/game.js';
import { parseGoal } from '../core/goal.js';
import type { TextKey } from '../locales/texts.js';
import type { Translator } from '../locales/translator.js';
import type { Attempt } from '../session/attempt.js';
import type { Variant } from '../variant.js';
import { scoreText, spoken } from './speech.js';
import { figuresOf, hasRivalWon, standingOf } from './standing.js';

/** The goal without its limit. */
export function sayGoalAlone(t: Translator, variant: Variant, { challenge, game }: Attempt): string {
  const goal = parseGoal(challenge?.goal);
  const hasFoundation = variant.piles(null).some(({ kind }) => kind === 'foundation');
  switch (goal.kind) {
    case 'win':
      return t('goal.win');
    case 'cards':
      return t(hasFoundation ? 'goal.cards' : 'goal.tableCards', { count: goal.count });
    case 'rank':
      return t(hasFoundation ? 'goal.rank' : 'goal.tableRank', { rank: t(`rank.${goal.rank}`) });
    case 'score': {
      const score = scoreText(t, variant, game, goal.score);
      return t(variant.goals.isLowScoreBetter ? 'goal.lowScore' : 'goal.score', { score });
    }
  }
}

/** The goal and its limit. Empty for an ordinary game. */
export function sayGoal(t: Translator, variant: Variant, attempt: Attempt): string {
  if (!attempt.challenge) return '';
  const { maxMoves } = attempt.challenge;
  return spoken(sayGoalAlone(t, variant, attempt), maxMoves !== null && t('goal.limit', { count: maxMoves }));
}

/** How much of the goal is done at a position, as `done` of `total`. */
export function progressTexts(t: Translator, variant: Variant, { challenge }: Attempt, game: CardGame) {
  const { done, of } = challenge!.progressAt(game);
  const isScore = parseGoal(challenge!.goal).kind === 'score';
  const write = (value: number) => (isScore ? scoreText(t, variant, game, value) : t.number(value));
  return { isScore, done: write(done), total: write(of) };
}

/** The progress and the moves left. With `before`, the progress is left out unless it has changed since then. */
export function sayProgress(t: Translator, variant: Variant, attempt: Attempt, before?: CardGame): string {
  const { challenge, game } = attempt;
  if (!challenge) return '';
  const earlier = before && progressTexts(t, variant, attempt, before);
  const { isScore, done, total } = progressTexts(t, variant, attempt, game);
  const { movesLeft } = challenge.progressAt(game);
  return spoken(
    done !== earlier?.done && t(isScore ? 'goal.scoreSoFar' : 'goal.clearedSoFar', { done, total }),
    !!movesLeft && attempt.status === 'playing' && t('goal.left', { count: movesLeft }),
  );
}

/** The heading for an attempt that is over. */
export function outcomeKey({ challenge, game, isWon }: Attempt): TextKey {
  if (!challenge) return isWon ? 'win.title' : 'lose.title';
  if (isWon) return 'goal.met';
  return challenge.progressAt(game).movesLeft === 0 ? 'goal.outOfMoves' : 'goal.missed';
}

/** The figures to beat, which give away none of the friend's moves. Empty when there is no friend's game. */
export function sayRival(t: Translator, variant: Variant, attempt: Attempt): string {
  if (!attempt.rival) return '';
  const { moveCount: count, score, elapsedMs } = figuresOf(attempt.rival);
  const hasWon = hasRivalWon(attempt);
  // The goal needs room too, and in a challenge the moves decide.
  if (hasWon && attempt.challenge) return t('rival.movesToBeat', { count });
  return spoken(
    hasWon ? t('rival.toBeat', { count, time: t.duration(elapsedMs) }) : t('rival.unfinished'),
    score !== null && t('rival.score', { score: scoreText(t, variant, attempt.game, score) }),
  );
}

export const sayStanding = (t: Translator, variant: Variant, attempt: Attempt): string =>
  attempt.rival ? t(`rival.${standingOf(variant, attempt, attempt.rival)}`) : '';
