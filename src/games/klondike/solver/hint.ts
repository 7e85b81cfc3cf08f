import type { HintMode } from '../../../core/solver.js';
import type { Game } from '../engine/game.js';
import { DRAW, formatMove } from '../engine/moves.js';
import { isWon } from '../engine/position.js';
import { planFor } from './plans.js';
import { moveTowards } from './real-moves.js';
import { explain, type Explanation } from './reasons.js';
import type { Work } from '../../../core/slices.js';

export interface Hint extends Explanation {
  readonly move: string;
}

export function* findHint(game: Game, mode: HintMode): Work<Hint | null> {
  // Avoid `game.status`, because its search for a dead end cannot pause. A lost game has no plan anyway.
  if (isWon(game.position)) return null;
  const { line, verdict } = yield* planFor(game, mode);
  if (!line) return null;
  const move = line.length ? moveTowards(game.position, line) : DRAW;
  const isLost = mode === 'smart' && verdict === 'unwinnable';
  return {
    move: formatMove(move),
    ...(isLost ? { reason: 'unwinnable' } : explain(game.position, move, line[0])),
  };
}
