import type { HintMode, Verdict } from '../../../core/solver.js';
import type { Game } from '../engine/game.js';
import { formatMove, parseMove } from '../engine/moves.js';
import { cardsHome, type Position } from '../engine/position.js';
import { richestLine } from './best-score.js';
import { Board } from './board.js';
import { fairLine, isStockSeen, unseenCards } from './fair.js';
import { moveTowards, stepOf } from './real-moves.js';
import { isForced } from './safe-cards.js';
import { DEFAULT_NODES, search } from './search.js';
import { shortPlans } from './short-plans.js';
import { cheapestOpening, shorten } from './shorten.js';
import type { Work } from '../../../core/slices.js';
import { reverseOf, type Line } from './steps.js';

export interface Plan {
  /** Empty when the player should draw, and undefined when no useful move is left. */
  readonly line: Line | undefined;
  /** The verdict of the search, if there was a search. The line leads to a win only if this is `winnable`. */
  readonly verdict?: Verdict;
}

/** More moves than any plan takes to free a card, or to win once all cards are free. */
const MAX_MOVES_RETRACED = 128;

/** The plan for each game. A plan takes a few hundred bytes, and is garbage-collected with its game. */
let plansMade: Record<HintMode, WeakMap<Game, Plan>> | undefined;

const cardsToFree = ({ tableau, stock, waste }: Position): number =>
  tableau.reduce((count, { down }) => count + down.length, stock.length + waste.length);

/** A number that changes at each milestone: see `planFor`. */
function progressOf({ position, rules }: Game, mode: HintMode): number {
  if (mode === 'fair') return unseenCards(position).length;
  return cardsToFree(position) + (rules.passes === 'unlimited' ? 0 : position.stock.length);
}

/** If `verdict` is already known, the search is skipped. */
function* newPlan(
  { position, rules }: Game,
  mode: HintMode,
  mostHome: number,
  verdict?: Verdict,
): Work<Plan> {
  if (mode === 'fair' && unseenCards(position).length)
    return { line: yield* fairLine(position, rules, mostHome) };
  const board = Board.of(position, rules);
  if (!verdict) {
    const outcome = yield* search(board, DEFAULT_NODES);
    verdict = outcome.verdict;
    if (verdict === 'winnable') return { verdict, line: yield* shorten(position, rules, outcome.line) };
  }
  if (rules.scoring === 'vegas') {
    const line = yield* richestLine(board);
    return { verdict, line: line.length ? line : undefined };
  }
  const [line = isStockSeen(position) ? undefined : []] = yield* shortPlans(board, mostHome, true);
  return { verdict, line };
}

/** The rest of a plan after the game's last move. Undefined if that move finished or spoiled the plan. */
function carried({ line, verdict }: Plan, game: Game, move: string, mayRepair: boolean): Plan | undefined {
  if (!line?.length) return undefined;
  const before = game.undo().position;
  const step = stepOf(before, game.rules, parseMove(move)!);
  let board = Board.of(game.position, game.rules);

  if (step === line[0]) line = line.slice(1);
  else if (move !== formatMove(moveTowards(before, line))) {
    if (mayRepair && verdict === 'winnable') {
      // Undoing the player's step is one way to return to the plan, but seldom the cheapest way.
      line = cheapestOpening(board, game.position, step === undefined ? line : [reverseOf(step), ...line]);
    } else if (step !== undefined || isForced(board, line[0])) {
      // A plan survives an unplanned draw, unless its next step sends a safe card home. In that case the draw
      // may have lost the game.
      return undefined;
    }
  }

  const holds = line?.length && line.every((next) => board.allows(next) && (board = board.after(next)));
  return holds ? { line, verdict } : undefined;
}

/**
 * If hints planned again after each move, they could alternate between two plans for ever. So a plan is made
 * at the game's last *milestone*, and is carried along the moves made since then. A milestone is a move that
 * freed a card or used up a draw of a limited stock. For `fair`, it is a move that showed a new card. A player
 * who follows the plan reaches the next milestone, and a game has a limited number of milestones. This depends
 * only on the moves, so it also holds for a game that is rebuilt from its record.
 *
 * `smart` also keeps an earlier plan for as long as the player follows it, because a difficult win might not
 * be found a second time. That can be the plan for the deal, or a remembered plan. `fair` starts from the
 * milestone alone.
 */
export function* planFor(latest: Game, mode: HintMode): Work<Plan> {
  const { moves } = latest;
  const history = [latest];
  for (let game = latest; game.moveCount;) history.push((game = game.undo()));
  history.reverse();

  const mostHome: number[] = [];
  let milestone = 0;
  let progressBefore: number | undefined;
  for (const game of history) {
    const { position, moveCount } = game;
    const progress = progressOf(game, mode);
    if (progress !== progressBefore || moveCount - milestone === MAX_MOVES_RETRACED) milestone = moveCount;
    progressBefore = progress;
    mostHome.push(Math.max(mostHome.at(-1) ?? 0, cardsHome(position)));
    yield 0;
  }

  const made = (plansMade ??= { smart: new WeakMap(), fair: new WeakMap() })[mode];
  let plan: Plan | undefined;
  let lastVerdict: Verdict | undefined;
  for (const game of history.slice(mode === 'fair' ? milestone : 0)) {
    const sinceMilestone = game.moveCount - milestone;
    plan = made.get(game) ?? (plan && carried(plan, game, moves[game.moveCount - 1], sinceMilestone > 0));
    if (sinceMilestone >= 0 || !game.moveCount) {
      // A lost game stays lost, and a game that was too hard to decide gets no easier until a card is freed.
      const isVerdictStillValid =
        lastVerdict === 'unwinnable' || (lastVerdict === 'unknown' && sinceMilestone > 0);
      plan ??= yield* newPlan(
        game,
        mode,
        mostHome[game.moveCount],
        isVerdictStillValid ? lastVerdict : undefined,
      );
      made.set(game, plan);
    }
    lastVerdict = plan?.verdict ?? lastVerdict;
    yield 0;
  }
  return plan!;
}
