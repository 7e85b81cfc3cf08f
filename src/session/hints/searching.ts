import type { KlondikeError } from '../../core/errors.js';
import type { CardGame } from '../../core/game.js';
import { isLoadFailure } from '../../core/on-demand.js';
import type { Solution, Solver } from '../../core/solver.js';
import type { ScoreKind } from '../../variant.js';
import type { Attempt } from '../attempt.js';
import { bestScoreOf } from '../statistics/stats.js';

/**
 * Passes a search's answer to `use` and resolves with it. Resolves with null if the search is aborted first, or
 * after calling `fail` if the solver could not be loaded.
 */
export async function whenFound<Answer>(
  signal: AbortSignal,
  search: (signal: AbortSignal) => Promise<Answer>,
  use: (answer: Answer) => void,
  fail: (error: KlondikeError) => void,
): Promise<Answer | null> {
  try {
    const answer = await search(signal);
    if (signal.aborted) return null;
    use(answer);
    return answer;
  } catch (error) {
    if (signal.aborted) return null;
    if (!isLoadFailure(error)) throw error;
    fail(error);
    return null;
  }
}

/** The sheets, the rewind and the review ask the same questions, so each answer is kept with its game. */
function remembered<Answer>(
  search: (solver: Solver, game: CardGame, signal: AbortSignal) => Promise<Answer>,
) {
  const answers = new WeakMap<CardGame, Answer>();
  return async (solver: Solver, game: CardGame, signal: AbortSignal): Promise<Answer> => {
    if (!answers.has(game)) answers.set(game, await search(solver, game, signal));
    return answers.get(game)!;
  };
}

const solve = remembered((solver, game, signal) => solver.solve(game, { signal }));
const lastWinnable = remembered((solver, game, signal) => solver.lastWinnable(game, { signal }));
const bestScore = remembered((solver, game, signal) => solver.bestScore(game, { signal }));

/** Solves the position that the player was given. */
export const solveDeal = (solver: Solver, { firstGame }: Attempt, signal: AbortSignal): Promise<Solution> =>
  solve(solver, firstGame, signal);

/** The move count of the last position that is proved winnable, or else what is known about the deal. */
export type LastChance = number | 'unwinnable' | 'unknown';

export async function lastChanceOf(
  solver: Solver,
  attempt: Attempt,
  signal: AbortSignal,
): Promise<LastChance> {
  const moveCount = await lastWinnable(solver, attempt.game, signal);
  if (moveCount !== null && moveCount >= attempt.setupMoves) return moveCount;
  const { verdict } = await solveDeal(solver, attempt, signal);
  return verdict === 'winnable' ? attempt.setupMoves : verdict;
}

/**
 * The best score that the solver or the player has found for the deal. Null when the rules have no score to
 * play for.
 */
export async function bestScoreOfDeal(
  solver: Solver,
  kind: ScoreKind,
  { firstGame, score }: Attempt,
  signal: AbortSignal,
): Promise<number | null> {
  const found = await bestScore(solver, firstGame, signal);
  return found && bestScoreOf(kind, [found.score, score]);
}
