// What is written and said in a review and in the tutorial.
import type { CardGame } from '../core/game.js';
import type { TextKey } from '../locales/texts.js';
import type { Translator } from '../locales/translator.js';
import type { Finding } from '../session/scenes/finding.js';
import type { Review } from '../session/scenes/review.js';
import type { Tutorial } from '../session/scenes/tutorial.js';
import type { Variant } from '../variant.js';
import { nameMove, sayBestScore, sayUndo, spoken } from './speech.js';

function sayFinding(t: Translator, finding: Finding, moveCount: number): string {
  switch (finding.kind) {
    case 'won':
      return spoken(
        t('review.won', { count: moveCount }),
        finding.win && t('par.is', { count: finding.win.end.moveCount }),
      );
    case 'mistake':
      return t('review.thrown', { number: finding.before.moveCount + 1 });
    case 'hopeless':
      return t('lose.unwinnable');
    case 'unknown':
      return t('lose.unknown');
    default:
      return t(`review.${finding.kind}`);
  }
}

/**
 * The lines of text in a review. They depend on what was found and what is shown, but do not change with each
 * move.
 */
export function reviewText(
  t: Translator,
  variant: Variant,
  review: Review,
  { isWritten = false } = {},
): string[] {
  const { finding, playback } = review;
  if (review.isShowingWin) return [t('review.solver')];
  if (!finding) return [t('review.own')];
  if (finding === 'pending') return [t('thinking')];
  if (finding.kind === 'unclear' && review.isAtTurningPoint) return [t('review.lastKnown')];
  if (finding.kind !== 'mistake' || !review.isAtTurningPoint) {
    return [
      spoken(sayFinding(t, finding, playback.last), sayBestScore(t, variant, review.game, review.bestScore)),
    ];
  }
  const { before, move, better } = finding;
  return [
    t('review.played', { move: nameMove(t, variant, before, move, isWritten) }),
    t('review.better', { move: nameMove(t, variant, before, better, isWritten) }),
  ];
}

/** Announces a step of one move, forwards or back. A longer jump is not announced. */
export function sayStep(t: Translator, variant: Variant, from: CardGame, to: CardGame): string {
  if (to.undo() === from) return variant.speech.lastMove(t, to);
  return from.undo() === to ? sayUndo(t, variant, to, [from.lastMove!]) : '';
}

export const reviewPosition = (t: Translator, { playback }: Pick<Review, 'playback'>): string =>
  t('review.position', { number: playback.at, total: playback.last });

export function tutorialText(t: Translator, { lesson, game }: Tutorial): string {
  if (lesson) return t(lesson.text as TextKey);
  return spoken(game.status === 'won' && t('win.title'), t('tutorial.learnt'));
}
