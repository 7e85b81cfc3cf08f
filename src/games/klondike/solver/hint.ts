import type { Work } from '../../../core/slices.js';
import type { HintMode } from '../../../core/solver.js';
import type { Game } from '../engine/game.js';
import { DRAW, formatMove } from '../engine/moves.js';
import { isWon } from '../engine/position.js';
import { vegasScore } from '../engine/scoring.js';
import { Board } from './board.js';
import { planFor } from './plans.js';
import { moveTowards } from './real-moves.js';
import { explain, type Explanation } from './reasons.js';
import type { Line } from './steps.js';

export interface Hint extends Explanation {
  readonly move: string;
  /** With `unwinnable` in Vegas scoring: the score that following the hints will reach. */
  readonly score?: number;
}

function explainLoss({ position, rules }: Game, line: Line): Omit<Hint, 'move'> {
  if (rules.scoring !== 'vegas') return { reason: 'unwinnable' };
  const end = line.reduce((board, step) => board.after(step), Board.of(position, rules));
  return { reason: 'unwinnable', score: vegasScore(end.cardsHome()) };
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
    ...(isLost ? explainLoss(game, line) : explain(game.position, move, line[0])),
  };
}
