// Compares the player's game with a friend's.
import type { PlayedGame } from '../core/link.js';
import type { Attempt } from '../session/attempt.js';
import type { Variant } from '../variant.js';

/** The figures by which two games of one deal are compared. */
export interface GameFigures {
  moveCount: number;
  score: number | null;
  elapsedMs: number;
}

export const figuresOf = ({ game, elapsedMs }: PlayedGame): GameFigures => ({
  moveCount: game.moveCount,
  score: game.scoreAt(elapsedMs),
  elapsedMs,
});

export const hasRivalWon = ({ challenge, rival }: Attempt): boolean =>
  !!rival && (challenge ? challenge.progressAt(rival.game).status === 'met' : rival.game.status === 'won');

/** Where the player stands against the friend. */
export type Standing = 'ahead' | 'behind' | 'tie';

/**
 * A win beats a loss. Of two wins, the better score is ahead, then the fewer moves, then the shorter time; but in a
 * challenge the moves come first. Two losses differ only by their scores.
 */
export function standingOf({ goals }: Variant, attempt: Attempt, rival: PlayedGame): Standing {
  const [own, other] = [figuresOf(attempt), figuresOf(rival)];
  const byScore = ((own.score ?? 0) - (other.score ?? 0)) * (goals.isLowScoreBetter ? -1 : 1);
  const byMoves = other.moveCount - own.moveCount;
  const byTime = Math.floor(other.elapsedMs / 1000) - Math.floor(own.elapsedMs / 1000);
  const ofWins = attempt.challenge ? [byMoves, byScore, byTime] : [byScore, byMoves, byTime];
  const byResult = Number(attempt.isWon) - Number(hasRivalWon(attempt));
  const lead = [byResult, ...(attempt.isWon ? ofWins : [byScore])].find(Boolean);
  return !lead ? 'tie' : lead > 0 ? 'ahead' : 'behind';
}
