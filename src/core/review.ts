// Finds the move that lost a game.
import { gameAfter, type CardGame } from './game.js';
import type { Work } from './slices.js';
import type { Review, Solution, TurningPoint, Verdict } from './solver.js';

const MAX_THOROUGH_SEARCHES = 3;

/** A game's search at two budgets. `thorough` finds every win that `quick` does. */
export interface Reviewer<Game> {
  quick(game: Game): Work<Verdict>;
  thorough(game: Game): Work<Solution>;
}

/**
 * A lost position never becomes winnable again, so a binary search finds the last position that is proved
 * winnable. The next move is blamed only if the position after it is proved lost.
 */
export function* findTurningPoint<Game extends CardGame>(
  game: Game,
  reviewer: Reviewer<Game>,
  ofDeal: Verdict,
): Work<TurningPoint | null> {
  if (!game.moveCount) return null;
  // Both are move counts: the latest position that is proved winnable, and the earliest that is proved lost.
  let winnable = ofDeal === 'winnable' ? 0 : -1;
  let lost = ofDeal === 'unwinnable' ? 0 : game.moveCount + 1;
  const undecided = new Set<number>();

  for (let searches = 0; ; searches++) {
    // The binary search treats `unknown` as lost. That is usually right, because a win is quick to find and a
    // loss is slow to prove.
    for (let doubted = lost, probe = lost - 1; probe > winnable; probe = (winnable + doubted) >> 1) {
      const verdict = undecided.has(probe) ? 'unknown' : yield* reviewer.quick(gameAfter(game, probe));
      if (verdict === 'winnable') winnable = probe;
      else doubted = probe;
      if (verdict === 'unwinnable') lost = probe;
      if (verdict === 'unknown') undecided.add(probe);
    }
    if (lost === winnable + 1) break;
    if (searches === MAX_THOROUGH_SEARCHES) return null;

    const { verdict } = yield* reviewer.thorough(gameAfter(game, winnable + 1));
    if (verdict === 'unknown') return null;
    if (verdict === 'winnable') winnable++;
    else lost = winnable + 1;
  }
  if (winnable < 0 || lost > game.moveCount) return null;

  const { moves } = yield* reviewer.thorough(gameAfter(game, winnable));
  return { index: winnable, move: gameAfter(game, lost).lastMove!, better: moves[0] };
}

export function* reviewGame<Game extends CardGame>(game: Game, reviewer: Reviewer<Game>): Work<Review> {
  const { verdict, moves } = yield* reviewer.thorough(gameAfter(game, 0));
  return {
    par: verdict === 'winnable' ? moves.length : null,
    turningPoint: yield* findTurningPoint(game, reviewer, verdict),
  };
}
