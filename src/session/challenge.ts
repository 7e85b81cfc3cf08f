// An attempt that has a goal or a move limit.
import type { Engine } from '../core/engine.js';
import type { CardGame, Status } from '../core/game.js';
import { progressOf, type GoalProgress, type GoalStatus } from '../core/goal-status.js';
import { isChallenge, parseGoal, type Challenge } from '../core/goal.js';
import { memoized } from '../core/memo.js';
import type { Variant } from '../variant.js';
import type { Attempt } from './attempt.js';

/** A challenge that can judge the positions of its game. */
export interface JudgedChallenge extends Challenge {
  readonly progressAt: (game: CardGame) => GoalProgress;
}

/** The `challenge` property of the element. */
export interface ChallengeState extends Challenge, GoalProgress {}

const STATUS_FOR: Record<GoalStatus, Status> = { open: 'playing', met: 'won', missed: 'lost' };

/** Null for an ordinary game. */
export const judged = (engine: Engine, challenge: Challenge): JudgedChallenge | null =>
  isChallenge(challenge)
    ? { ...challenge, progressAt: memoized((game) => progressOf(engine, game, challenge)) }
    : null;

/** A challenge is won when its goal is met and lost when its goal is missed, whatever the game's own status is. */
export const statusUnder = (challenge: JudgedChallenge | null, game: CardGame): Status =>
  challenge ? STATUS_FOR[challenge.progressAt(game).status] : game.status;

/** The player can make no more moves then. At the dead end of an ordinary game, they still can. */
export const isGoalMissed = ({ challenge, isDeadEnd }: Attempt): boolean => !!challenge && isDeadEnd;

export function challengeStateOf({ challenge, game }: Attempt): ChallengeState | null {
  return challenge && { goal: challenge.goal, maxMoves: challenge.maxMoves, ...challenge.progressAt(game) };
}

const finishMeetsGoal = memoized((variant: Variant, challenge: JudgedChallenge, game: CardGame): boolean => {
  let end = game;
  for (let move = variant.finishingMove?.(end); move; move = variant.finishingMove?.(end))
    end = end.play(move);
  return statusUnder(challenge, end) === 'won';
});

/** The next move of an automatic finish. A challenge has one only if the finish meets its goal within the limit. */
export function finishingMoveIn(variant: Variant, { game, challenge, status }: Attempt): string | undefined {
  if (challenge && (status !== 'playing' || !finishMeetsGoal(variant, challenge, game))) return undefined;
  return variant.finishingMove?.(game);
}

/** An automatic move could use up a move limit, or give away points that a goal needs. */
export const allowsAutoMoves = ({ challenge, status }: Attempt): boolean =>
  !challenge ||
  (status === 'playing' && challenge.maxMoves === null && parseGoal(challenge.goal).kind !== 'score');
