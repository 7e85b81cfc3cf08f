import { seededRandom, type Random } from '../../../core/random.js';
import type { Verdict } from '../../../core/solver.js';
import type { Board } from './board.js';
import { Deadlocks } from './deadlock.js';
import { randomBias, sortBestLast, type Bias } from './order.js';
import { isForced, isNeedless } from './safe-cards.js';
import type { Work } from '../../../core/slices.js';
import { reverseOf, type Step } from './steps.js';
import { Visited } from './visited.js';

export interface Outcome {
  readonly verdict: Verdict;
  /** Empty unless the verdict is `winnable`. */
  readonly line: Step[];
  readonly nodes: number;
}

export const DEFAULT_NODES = 5_000_000;

const NODES_BETWEEN_PAUSES = 128;
/** Most deals are won sooner, for less than it would cost to look for deadlocks. */
const NODES_BEFORE_DEADLOCKS = 600;
const FIRST_RUN_NODES = 200;
/** A later run is longer by this share of the nodes spent so far. */
const RUN_GROWTH = 0.01;

function stepsToTry(board: Board, prunes: boolean, bias?: Bias): Step[] {
  const steps: Step[] = [];
  for (const step of board.steps()) {
    if (prunes && isForced(board, step)) return [step];
    if (!prunes || !isNeedless(board, step)) steps.push(step);
  }
  return sortBestLast(board, steps, bias);
}

/** Whether only the foundations differ, so that the step between the boards can be taken back. */
const isReversible = (from: Board, to: Board): boolean =>
  from.talon === to.talon && from.holdings === to.holdings;

/**
 * Depth-first search, in short runs that each start again from the root under another order of
 * steps: one order alone can spend millions of nodes below one early mistake.
 *
 * No work is lost. A board stays visited once all its steps are tried; only those on the path are
 * forgotten when a run ends, and so are entered again. Every board with steps left to try can thus
 * be reached through others like it, and a run that ends at the root has seen them all.
 *
 * `prunes` is false only to measure what safe cards and deadlocks save.
 */
export function* search(root: Board, maxNodes: number, prunes = true): Work<Outcome> {
  const visited = new Visited();
  const deadlocks = new Deadlocks(root.layout);
  let random: Random | undefined;
  let bias: Bias | undefined;
  let nodes = 0;
  let reported = 0;

  function* end(verdict: Verdict, line: Step[] = []): Work<Outcome> {
    yield nodes - reported;
    return { verdict, line, nodes };
  }

  if (root.isWon()) return yield* end('winnable');
  for (;;) {
    const path = [root];
    const untried = [stepsToTry(root, prunes, bias)];
    const line: Step[] = [];
    visited.add(root);

    for (const runEnd = nodes + FIRST_RUN_NODES + nodes * RUN_GROWTH; nodes < runEnd;) {
      const depth = path.length - 1;
      if (depth < 0) return yield* end('unwinnable');
      const from = path[depth];
      const step = untried[depth].pop();
      if (step === undefined) {
        path.pop();
        untried.pop();
        continue;
      }
      if (depth && step === reverseOf(line[depth - 1]) && isReversible(path[depth - 1], from)) continue;

      if (nodes + 1 > maxNodes) return yield* end('unknown');
      if (++nodes - reported >= NODES_BETWEEN_PAUSES) {
        yield nodes - reported;
        reported = nodes;
      }
      const board = from.after(step);
      line[depth] = step;
      if (board.isWon()) return yield* end('winnable', line.slice(0, depth + 1));

      if (prunes && nodes > NODES_BEFORE_DEADLOCKS && (!depth || board.holdings !== from.holdings)) {
        if (deadlocks.isDead(board.holdings) === undefined) {
          for (const judging = deadlocks.judge(board.holdings); !judging.next().done; nodes++, reported++) {
            if (nodes + 1 > maxNodes) return yield* end('unknown');
            yield 1;
          }
        }
        if (deadlocks.isDead(board.holdings)) continue;
      }

      if (!visited.add(board)) continue;
      if (visited.isCrowded() && !(yield* visited.grow())) return yield* end('unknown');
      path.push(board);
      untried.push(stepsToTry(board, prunes, bias));
    }

    for (const board of path) visited.forget(board);
    bias = randomBias((random ??= seededRandom('restart')));
  }
}
