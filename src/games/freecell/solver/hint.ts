import { PlanBook, type Plan } from '../../../core/plan-book.js';
import type { Work } from '../../../core/slices.js';
import type { Game } from '../engine/game.js';
import { parseMove } from '../engine/moves.js';
import { replay } from './line.js';
import { explain, type Explanation } from './reasons.js';
import { search } from './search.js';
import { QUICK } from './tunings.js';

export interface Hint extends Explanation {
  readonly move: string;
}

const plans = new PlanBook<Game>(({ position }) => JSON.stringify([position.cells, position.tableau]));

function* newPlan({ position }: Game): Work<Plan> {
  const { verdict, steps } = yield* search(position, QUICK, 2_000_000);
  return { verdict, moves: (yield* replay(position, steps)).moves };
}

export function* findHint(game: Game): Work<Hint | null> {
  const { moves, verdict } = yield* plans.planFor(game, newPlan);
  if (!moves.length) return null;
  if (verdict === 'unwinnable') return { move: moves[0], reason: 'unwinnable' };
  return {
    move: moves[0],
    ...explain(
      game.position,
      moves.map((move) => parseMove(move)!),
    ),
  };
}
