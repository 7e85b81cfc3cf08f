import type { KlondikeError } from '../../core/errors.js';
import type { CardGame } from '../../core/game.js';
import { isLoadFailure } from '../../core/on-demand.js';
import type { Solution, Solver } from '../../core/solver.js';
import type { Attempt } from '../attempt.js';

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

const solvedDeals = new WeakMap<CardGame, Solution>();

/** Solves the position that the player was given. Par, the rewind and the review all share the answer. */
export async function solveDeal(
  solver: Solver,
  { firstGame }: Attempt,
  signal: AbortSignal,
): Promise<Solution> {
  const solution = solvedDeals.get(firstGame) ?? (await solver.solve(firstGame, { signal }));
  solvedDeals.set(firstGame, solution);
  return solution;
}
