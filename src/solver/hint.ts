import type { Game } from '../engine/game.js';
import { DRAW, formatMove, parseMove } from '../engine/moves.js';
import { cardsHome, type Position } from '../engine/position.js';
import { Board, Spot } from './board.js';
import { isForced } from './choices.js';
import { fairPlan, isStockSeen, unseenCards } from './fair.js';
import { moveTowards, stepOf } from './real-moves.js';
import { explain, type Explanation } from './reasons.js';
import { search } from './search.js';
import { isUseful, shortPlans, turnsUpCard } from './short-plans.js';
import { movesFor, shorten } from './shorten.js';
import type { Work } from './slices.js';
import type { Step } from './steps.js';

export type HintMode = 'smart' | 'fair';

export interface Hint extends Explanation {
  readonly move: string;
}

interface Plan {
  readonly line: readonly Step[] | null;
  readonly isLost?: boolean;
}

export const HINT_NODES = 2_000_000;
const MOST_MOVES_RETRACED = 128;

let plansMade: Record<HintMode, WeakMap<Game, Plan>> | undefined;

function* smartPlan({ position, rules }: Game, wasLost: boolean): Work<Plan> {
  const board = Board.of(position, rules);
  const { verdict, line } = yield* search(board, wasLost ? 0 : HINT_NODES);
  if (verdict === 'winnable') return { line: yield* shorten(board, line) };
  const plan =
    (yield* shortPlans(board, turnsUpCard, true))[0] ?? (yield* shortPlans(board, isUseful(board), true))[0];
  return { line: plan ?? (isStockSeen(position) ? null : []), isLost: wasLost || verdict === 'unwinnable' };
}

function carried(plan: Plan, game: Game, move: string): Plan | undefined {
  const step = stepOf(game.undo().position, game.rules, parseMove(move)!);
  if (!plan.line || (step !== undefined && step !== plan.line[0])) return undefined;
  const line = plan.line.slice(step === undefined ? 0 : 1);
  let board = Board.of(game.position, game.rules);
  const holds = line.every((next) => board.allows(next) && (board = board.after(next)));
  return holds && line.length ? { ...plan, line } : undefined;
}

const cardsToFree = ({ tableau, stock, waste }: Position): number =>
  tableau.reduce((count, { down }) => count + down.length, stock.length + waste.length);

function* planFor(game: Game, mode: HintMode): Work<Plan> {
  const history = [game];
  while (game.moveCount) history.push((game = game.undo()));
  history.reverse();
  const { moves } = history.at(-1)!;

  let milestone = 0;
  let mostHome = 0;
  let reached: number | undefined;
  for (const { position, moveCount } of history) {
    mostHome = Math.max(mostHome, cardsHome(position));
    const progress = mode === 'fair' ? unseenCards(position).length : mostHome - cardsToFree(position);
    if (progress !== reached || moveCount - milestone === MOST_MOVES_RETRACED) milestone = moveCount;
    reached = progress;
    yield 0;
  }

  const made = (plansMade ??= { smart: new WeakMap(), fair: new WeakMap() })[mode];
  let plan: Plan | undefined;
  let isLost = false;
  for (const game of history.slice(mode === 'fair' ? milestone : 0)) {
    plan = made.get(game) ?? (plan && carried(plan, game, moves[game.moveCount - 1]!));
    if (game.moveCount >= milestone) {
      plan ??=
        mode === 'fair'
          ? { line: yield* fairPlan(game.position, game.rules) }
          : yield* smartPlan(game, isLost);
      made.set(game, plan);
    }
    isLost ||= !!plan?.isLost;
    yield 0;
  }
  return plan!;
}

export function* findHint(game: Game, mode: HintMode): Work<Hint | null> {
  if (game.status !== 'playing') return null;
  const { position, rules } = game;
  const board = Board.of(position, rules);
  const obvious =
    mode === 'fair'
      ? board.steps().filter((step) => isForced(board, step) && movesFor(board, step) === 1)
      : [];
  void Spot;
  const { line, isLost } = obvious.length
    ? { line: obvious.slice(0, 1), isLost: false }
    : yield* planFor(game, mode);
  if (!line) return null;
  const move = line.length ? moveTowards(position, line) : DRAW;
  return { move: formatMove(move), ...(isLost ? { reason: 'unwinnable' } : explain(position, move, line)) };
}
