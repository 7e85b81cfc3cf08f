// The solver of a game in which cards go to the waste one rank up or down.
import { solverPartsOf, type Finding } from '../clearing/finder.js';
import { search, type Effort } from '../clearing/search.js';
import type { Tactics } from '../../../core/challenges/tactics.js';
import { playAll, type CardGame } from '../../../core/game.js';
import type { Thresholds } from '../../../core/rating.js';
import { PlanCache } from '../../../core/plan-cache.js';
import { seededRandom } from '../../../core/random.js';
import type { Work } from '../../../core/slices.js';
import type { Searches } from '../../../core/solver-calls.js';
import { winsCasually } from './casual-player.js';
import { explainPlay, fairMove, playsOf, type Hint } from './hint.js';
import { Layout } from './layout.js';
import { SequencePuzzle } from './puzzle.js';
import type { Spread } from './spread.js';

/**
 * No budget is needed, because all the boards fit in the search's hash table. Golf has the most boards: 6⁷
 * tables, each with the rank last taken from one of its 7 columns, which is under two million.
 */
const BUDGET = Infinity;

const FULL_SEARCH: Effort = { maxNodes: BUDGET, isLost: true };

/**
 * With `playsForScore`, the score counts the cards that are left after a loss, and the draws after a win. The
 * search for the fewest of both then gives the best score, if it runs to its end.
 */
export function sequenceSearches<Game extends CardGame>(
  spreadOf: (game: Game) => Spread,
  tactics: Tactics<Game>,
  thresholdsFor: (rules: Game['rules']) => Thresholds,
  { playsForScore } = { playsForScore: false },
): Searches<Game, Hint> {
  function* find(game: Game, effort: Effort): Work<Finding> {
    const puzzle = new SequencePuzzle(spreadOf(game));
    const { verdict, nodes, line } = yield* search(puzzle, effort);
    return { verdict, nodes, moves: () => puzzle.movesAlong(line) };
  }

  const { budgets, solution, verdict, isWinnable, plan } = solverPartsOf(
    find,
    BUDGET,
    playsForScore ? FULL_SEARCH : undefined,
  );
  const plans = new PlanCache<Game>(({ position, rules }) => JSON.stringify([position, rules]));

  /**
   * The hint may name the card to play next. Without `planned` moves, that can be any card that would fit.
   */
  function explained(game: Game, move: string, planned?: readonly string[]): Hint {
    if (move === 'd') return { move, reason: playsOf(game).length ? 'hold' : 'draw' };
    const next = game.play(move) as Game;
    return { move, ...explainPlay(spreadOf(game), spreadOf(next), planned ?? playsOf(next)) };
  }

  function* fairHint(game: Game): Work<Hint | null> {
    const move = yield* fairMove(game, spreadOf(game));
    return move ? explained(game, move) : null;
  }

  function* smartHint(game: Game): Work<Hint | null> {
    const { verdict, moves } = yield* plans.planFor(game, plan);
    const [move] = moves;
    if (!move) return null;
    if (verdict !== 'unwinnable') return explained(game, move, moves.slice(1, 2));
    return { move, reason: verdict, ...(playsForScore && { score: playAll(game, moves).score! }) };
  }

  function* scoringMoves(game: Game): Work<string[]> {
    return [...(yield* plans.planFor(game, plan)).moves];
  }

  return {
    budgets,
    solution,
    verdict,
    tactics,
    scoringMoves: playsForScore ? scoringMoves : undefined,
    hint: (game, mode) => (mode === 'fair' ? fairHint(game) : smartHint(game)),
    rater: (rules) => ({
      thresholds: thresholdsFor(rules),
      casualGames(start) {
        const layout = new Layout(spreadOf(start));
        const random = seededRandom(`casual ${start.deal}`);
        return () => winsCasually(layout, random);
      },
      prove: isWinnable,
    }),
  };
}
