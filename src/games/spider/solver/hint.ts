import type { Work } from '../../../core/slices.js';
import type { HintMode } from '../../../core/solver.js';
import type { Game } from '../engine/game.js';
import { parseMove } from '../engine/moves.js';
import { planFor } from './plans.js';
import { explain, type Explanation } from './reasons.js';

export interface Hint extends Explanation {
  readonly move: string;
}

/** The reason for a hint considers only this many moves of the plan. */
const MOVES_CONSIDERED = 32;

export function* findHint(game: Game, mode: HintMode): Work<Hint | null> {
  const { moves, verdict } = yield* planFor(game, mode);
  if (!moves.length) return null;
  if (mode === 'smart' && verdict === 'unwinnable') return { move: moves[0], reason: 'unwinnable' };
  const [move, ...later] = moves.slice(0, MOVES_CONSIDERED).map((text) => parseMove(text)!);
  return { move: moves[0], ...explain(game.position, move, later) };
}
