import { PlanCache, type Plan } from '../../../core/plan-cache.js';
import type { Work } from '../../../core/slices.js';
import type { Game } from '../engine/game.js';
import { parseMove } from '../engine/moves.js';
import { movesAlong } from './line.js';
import { explain, type Explanation } from './reasons.js';
import { DEFAULT_NODES, search } from './search.js';
import { QUICK, SHORT } from './tunings.js';

export interface Hint extends Explanation {
  readonly move: string;
}

/** The player makes every move of a plan by hand, so a shorter plan is worth a few milliseconds of search. */
const NODES_FOR_A_SHORTER_WIN = 20_000;

const plans = new PlanCache<Game>(({ position }) => JSON.stringify([position.cells, position.tableau]));

/** A plan that does not win still reduces `workLeft`, so a series of plans never loops. */
function* newPlan({ position }: Game): Work<Plan> {
  const { verdict, steps } = yield* search(position, QUICK, DEFAULT_NODES);
  const moves = movesAlong(position, steps);
  if (verdict !== 'winnable') return { verdict, moves };

  const second = yield* search(position, SHORT, NODES_FOR_A_SHORTER_WIN);
  const isShorter = second.verdict === 'winnable' && second.steps.length < steps.length;
  return { verdict, moves: isShorter ? movesAlong(position, second.steps) : moves };
}

/** No card is hidden, so `fair` hints are the same as `smart` ones. */
export function* findHint(game: Game): Work<Hint | null> {
  const { moves, verdict } = yield* plans.planFor(game, newPlan);
  const [move] = moves;
  if (!move) return null;
  if (verdict === 'unwinnable') return { move, reason: verdict };
  const line = moves.map((text) => parseMove(text)!);
  return { move, ...explain(game.position, line) };
}
