// What the solver says about a game that is played for a goal.
import { gameAfter, type CardGame } from '../../core/game.js';
import type { Challenge } from '../../core/goal.js';
import type { Hint, HintMode } from '../../core/solver.js';
import type { Variant } from '../../variant.js';
import type { Attempt } from '../attempt.js';
import type { LastChance } from './searching.js';

/** `goal` is a move of a line that meets the goal. `goal-guess` only looks good, as a `fair` hint does. */
export type GoalReason = 'goal' | 'goal-guess';

export async function goalAdvice(
  { challenges }: Variant,
  game: CardGame,
  { goal, maxMoves }: Challenge,
  options: { readonly mode?: HintMode; readonly signal: AbortSignal },
) {
  const { verdict, move } = await challenges.goalHint(game, { goal, maxMoves, ...options });
  const hint: Hint<GoalReason> | null = move
    ? { move, reason: verdict === 'reachable' ? 'goal' : 'goal-guess' }
    : null;
  return { hint, verdict };
}

/** Looks back for the last position from which the solver can still meet the goal, and returns its move count. */
export async function lastChanceForGoal(
  variant: Variant,
  { game, challenge, setupMoves }: Attempt,
  signal: AbortSignal,
): Promise<LastChance> {
  let [reachable, lost] = [setupMoves - 1, game.moveCount];
  while (lost - reachable > 1) {
    const middle = (reachable + lost) >> 1;
    const { verdict } = await goalAdvice(variant, gameAfter(game, middle), challenge!, { signal });
    if (verdict === 'reachable') reachable = middle;
    else lost = middle;
  }
  return reachable < setupMoves ? 'unknown' : reachable;
}
