import type { CardGame } from '../../core/game.js';
import type { Solution, Solver } from '../../core/solver.js';
import type { Attempt } from '../attempt.js';

/** Passes a search's answer to `use` and resolves with it. If the search is aborted first, resolves with null. */
export async function whenFound<Answer>(
  signal: AbortSignal,
  search: (signal: AbortSignal) => Promise<Answer>,
  use: (answer: Answer) => void,
): Promise<Answer | null> {
  try {
    const answer = await search(signal);
    if (signal.aborted) return null;
    use(answer);
    return answer;
  } catch (error) {
    if (signal.aborted) return null;
    throw error;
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
