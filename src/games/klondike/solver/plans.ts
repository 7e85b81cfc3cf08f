import type { HintMode, Verdict } from '../../../core/solver.js';
import type { Game } from '../engine/game.js';
import { formatMove, parseMove } from '../engine/moves.js';
import { cardsHome, type Position } from '../engine/position.js';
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
  /** Empty for a look at the stock, and undefined when nothing useful is left. */
  readonly line: Line | undefined;
  /** What a search said, if there was one. Only with `winnable` does the line go on to a win. */
  readonly verdict?: Verdict;
}

/** More than any plan takes to free a card, or to win once all are free. */
const MOST_MOVES_RETRACED = 128;

/** A plan is a few hundred bytes, and goes when its game does. */
let plansMade: Record<HintMode, WeakMap<Game, Plan>> | undefined;

const cardsToFree = ({ tableau, stock, waste }: Position): number =>
  tableau.reduce((count, { down }) => count + down.length, stock.length + waste.length);

/** `verdict`, when it is known, saves the search. */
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
  const [line = isStockSeen(position) ? undefined : []] = yield* shortPlans(board, mostHome, true);
  return { verdict, line };
}

/** What is left of a plan after the game's last move; undefined if that finished or spoiled it. */
function carried({ line, verdict }: Plan, game: Game, move: string, mayMend: boolean): Plan | undefined {
  if (!line?.length) return undefined;
  const before = game.undo().position;
  const step = stepOf(before, game.rules, parseMove(move)!);
  let board = Board.of(game.position, game.rules);

  if (step === line[0]) line = line.slice(1);
  else if (move !== formatMove(moveTowards(before, line))) {
    if (mayMend && verdict === 'winnable') {
      // Taking the step back is one way to go on, but seldom the cheapest.
      line = cheapestOpening(board, game.position, step === undefined ? line : [reverseOf(step), ...line]);
    } else if (step !== undefined || isForced(board, line[0])) {
      // A plan outlasts a stray draw, but not one to send a safe card: the draw may have lost the game.
      return undefined;
    }
  }

  const holds = line?.length && line.every((next) => board.allows(next) && (board = board.after(next)));
  return holds ? { line, verdict } : undefined;
}

/**
 * Planning afresh after each move could swing between two plans for ever. So a plan is made at the
 * game's last *milestone*, a move that freed a card (for `fair`, that showed a new one), and carried
 * along the moves made since. A player who follows it reaches the next milestone, and a game has
 * only so many. That rests on the moves alone, so it holds for a game rebuilt from its record.
 *
 * `smart` also keeps to an earlier plan, the deal's or one it remembers, while that is followed: a
 * win that was hard to find might not be found twice. `fair` answers from the milestone alone.
 */
export function* planFor(latest: Game, mode: HintMode): Work<Plan> {
  const { moves } = latest;
  const history = [latest];
  for (let game = latest; game.moveCount;) history.push((game = game.undo()));
  history.reverse();

  const mostHome: number[] = [];
  let milestone = 0;
  let leftBefore: number | undefined;
  for (const { position, moveCount } of history) {
    const left = mode === 'fair' ? unseenCards(position).length : cardsToFree(position);
    if (left !== leftBefore || moveCount - milestone === MOST_MOVES_RETRACED) milestone = moveCount;
    leftBefore = left;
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
      // A lost game stays lost, and one that was too hard gets no easier until a card is freed.
      const stands = lastVerdict === 'unwinnable' || (lastVerdict === 'unknown' && sinceMilestone > 0);
      plan ??= yield* newPlan(game, mode, mostHome[game.moveCount], stands ? lastVerdict : undefined);
      made.set(game, plan);
    }
    lastVerdict = plan?.verdict ?? lastVerdict;
    yield 0;
  }
  return plan!;
}
