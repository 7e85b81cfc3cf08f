import { DECK } from '../../../core/cards.js';
import { passesLeft } from '../../../core/passes.js';
import { PlanCache, type Plan } from '../../../core/plan-cache.js';
import type { Work } from '../../../core/slices.js';
import type { HintMode } from '../../../core/solver.js';
import type { Game } from '../engine/game.js';
import { DRAW, RECYCLE } from '../engine/moves.js';
import { isWon, unseenCards } from '../engine/position.js';
import { fairMove } from './fair.js';
import { plan } from './finder.js';
import { explain, type Explanation } from './reasons.js';

export interface Hint extends Explanation {
  readonly move: string;
}

const keyOf = ({ position, rules }: Game) => JSON.stringify([position, rules]);

/** One cache for each mode, so that a `fair` hint never comes from a plan that was made by peeking. */
const PLANS: Record<HintMode, PlanCache<Game>> = { smart: new PlanCache(keyOf), fair: new PlanCache(keyOf) };

function afterLastRemoval(game: Game): Game {
  while (game.lastMove === DRAW || game.lastMove === RECYCLE) game = game.undo();
  return game;
}

/**
 * With unlimited passes, planning again after each draw could chase different cards through the stock for
 * ever. So a plan starts from the position after the last removal, which draws do not change.
 */
function newPlan(game: Game): Work<Plan> {
  const { position, rules } = game;
  // Such a plan may need a recycle for each removal, so there must be enough recycles left.
  const isEndless = passesLeft(position, rules) >= DECK.length;
  return plan({ position, rules, origin: isEndless ? afterLastRemoval(game).position : position });
}

export function* findHint(game: Game, mode: HintMode): Work<Hint | null> {
  const { position } = game;
  if (isWon(position)) return null;
  if (mode === 'fair' && unseenCards(position).length) {
    const move = yield* fairMove(game);
    return { move, ...explain(position, [move]) };
  }
  const { verdict, moves } = yield* PLANS[mode].planFor(game, newPlan);
  if (!moves.length) return null;
  const isLost = mode === 'smart' && verdict === 'unwinnable';
  return { move: moves[0], ...(isLost ? { reason: 'unwinnable' } : explain(position, moves)) };
}
