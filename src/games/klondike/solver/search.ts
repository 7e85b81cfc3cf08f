import { seededRandom, type Random } from '../../../core/random.js';
import type { Verdict } from '../../../core/solver.js';
import type { Board } from './board.js';
import { Deadlocks, OPEN, UNJUDGED, WASTE, type Judgement } from './deadlock.js';
import { randomBias, sortBestLast, type Bias } from './order.js';
import { neededSteps, withoutPassingSafeCards } from './safe-cards.js';
import type { Work } from '../../../core/slices.js';
import { firstBits, reverseOf, type Step } from './steps.js';
import { Visited } from './visited.js';

export interface Outcome {
  readonly verdict: Verdict;
  /** Empty unless the verdict is `winnable`. */
  readonly line: Step[];
  readonly nodes: number;
}

/**
 * Which pruning rules the search uses. `frozen` is the search that chooses winnable deals. A seed must give
 * the same deal in every release, so the pruning, the order of steps and the node count of `frozen` cannot
 * change. test/data/winnable-seeds.json checks that. `none` is for testing and measuring the pruning rules.
 */
export type Cuts = 'all' | 'frozen' | 'none';

export const DEFAULT_NODES = 5_000_000;

/** Most deals are won in fewer nodes than this, which is cheaper than looking for deadlocks. */
const NODES_BEFORE_DEADLOCKS = 600;
const FIRST_RUN_NODES = 200;
/** A later run is longer by this share of the nodes spent so far. */
const RUN_GROWTH = 0.01;

/**
 * The search pauses more often at first, while the code may not be optimised yet. A table is crowded at three
 * quarters full, and twice the maximum here must fit in the last quarter of the smallest table.
 */
const nodesBetweenPauses = (nodes: number): number => Math.min(16 + (nodes >>> 6), 100);

function stepsToTry(board: Board, cuts: Cuts, bias?: Bias): Step[] {
  const steps = cuts === 'none' ? board.steps() : neededSteps(board);
  if (steps.length < 2) return steps;
  return sortBestLast(board, cuts === 'all' ? withoutPassingSafeCards(board, steps) : steps, bias);
}

/**
 * How much of the talon keeps its order in the deadlock test. A longer span proves more but takes longer, so
 * the span grows with the number of boards that the search has visited without a win.
 */
function spanFor({ layout, recycles }: Board, boardsEntered: number): number {
  if (layout.draw === 1) return recycles ? 0 : WASTE;
  if (layout.limited || boardsEntered < 3000) return 0;
  return boardsEntered < 20_000 ? 6 : boardsEntered < 60_000 ? 9 : 12;
}

/** Whether only the foundations differ, so that the step between the boards can be taken back. */
const isReversible = (from: Board, to: Board): boolean =>
  from.talon === to.talon && from.holdings === to.holdings;

/**
 * Depth-first search in short runs. Each run restarts from the root with another order of steps, because a
 * single order can spend millions of nodes below one early mistake.
 *
 * No work is lost. A board stays visited once all its steps have been tried. When a run ends, only the boards
 * on the current path are forgotten, so they are visited again. Every board with untried steps can therefore
 * be reached through other such boards, and a run that backtracks to the root has seen them all.
 */
class Search {
  readonly #root: Board;
  readonly #maxNodes: number;
  readonly #cuts: Cuts;
  readonly #visited = new Visited();
  readonly #deadlocks: Deadlocks;
  #line: Step[] = [];
  #nodes = 0;
  #reported = 0;

  constructor(root: Board, maxNodes: number, cuts: Cuts) {
    this.#root = root;
    this.#maxNodes = Math.floor(maxNodes);
    this.#cuts = cuts;
    this.#deadlocks = new Deadlocks(root.layout, this.#visited);
  }

  *outcome(): Work<Outcome> {
    let verdict = this.#root.isWon() ? 'winnable' : yield* this.#run();
    for (let random: Random | undefined; !verdict;) {
      random ??= seededRandom('restart');
      verdict = yield* this.#run(randomBias(random));
    }
    yield this.#nodes - this.#reported;
    return { verdict, line: verdict === 'winnable' ? this.#line : [], nodes: this.#nodes };
  }

  /** Returns undefined when the run ends without a verdict. */
  *#run(bias?: Bias): Work<Verdict | undefined> {
    const visited = this.#visited;
    const path = [this.#root];
    const untried = [stepsToTry(this.#root, this.#cuts, bias)];
    const line: Step[] = [];
    visited.add(this.#root);

    let runEnd = this.#nodes + FIRST_RUN_NODES + this.#nodes * RUN_GROWTH;
    while (this.#nodes < runEnd) {
      const depth = path.length - 1;
      if (depth < 0) return 'unwinnable';
      const from = path[depth];
      const step = untried[depth].pop();
      if (step === undefined) {
        path.pop();
        untried.pop();
        continue;
      }
      if (depth && step === reverseOf(line[depth - 1]) && isReversible(path[depth - 1], from)) continue;

      if (this.#nodes === this.#maxNodes) return 'unknown';
      this.#nodes++;
      const board = from.after(step);
      line[depth] = step;
      if (board.isWon()) {
        this.#line = line.slice(0, depth + 1);
        return 'winnable';
      }

      const span = this.#cuts === 'all' ? spanFor(board, this.#nodes - this.#deadlocks.judged) : 0;
      let judgement: Judgement = OPEN;
      if (this.#isWorthJudging(board, from, span)) {
        const before = this.#nodes;
        while ((judgement = this.#judge(board, span)) === UNJUDGED)
          if (this.#nodes === this.#maxNodes || !(yield* this.#pause())) return 'unknown';
        // Do not count these nodes against the run. Judging a front takes so many that a run would end after
        // a few boards.
        if (span) runEnd += this.#nodes - before;
      }
      if (judgement === OPEN && visited.add(board)) {
        path.push(board);
        untried.push(stepsToTry(board, this.#cuts, bias));
      }
      if (this.#nodes - this.#reported >= nodesBetweenPauses(this.#nodes) && !(yield* this.#pause()))
        return 'unknown';
    }
    for (const board of path) visited.forget(board);
    return undefined;
  }

  #isWorthJudging(board: Board, from: Board, span: number): boolean {
    const leastNodes = span === WASTE ? FIRST_RUN_NODES : NODES_BEFORE_DEADLOCKS;
    if (this.#cuts === 'none' || this.#nodes <= leastNodes) return false;
    const takenFromFront = (board.talon ^ from.talon) & firstBits(span);
    return from === this.#root || board.holdings !== from.holdings || takenFromFront > 0;
  }

  #judge(board: Board, span: number): Judgement {
    const before = this.#deadlocks.judged;
    const allowance = Math.min(nodesBetweenPauses(this.#nodes), this.#maxNodes - this.#nodes);
    const judgement = this.#deadlocks.judge(board, span, allowance);
    this.#nodes += this.#deadlocks.judged - before;
    return judgement;
  }

  /**
   * Pauses, and makes room in the table for the nodes up to the next pause. Returns false when the table is
   * full.
   */
  *#pause(): Work<boolean> {
    yield this.#nodes - this.#reported;
    this.#reported = this.#nodes;
    return !this.#visited.isCrowded() || (yield* this.#visited.grow());
  }
}

export const search = (root: Board, maxNodes: number, cuts: Cuts = 'all'): Work<Outcome> =>
  new Search(root, maxNodes, cuts).outcome();
