import { solverPartsOf, type Finding } from '../../shared/clearing/finder.js';
import { search, type Effort } from '../../shared/clearing/search.js';
import { passesLeft } from '../../../core/passes.js';
import type { Work } from '../../../core/slices.js';
import { formatMove } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import { withoutIdleMoves } from './idle-moves.js';
import { hasEnoughRecycles, PyramidPuzzle } from './puzzle.js';
import { realMoves } from './real-moves.js';

export interface Task {
  readonly position: Position;
  readonly rules: Rules;
  /**
   * The position to search from, if not `position`. It has the same cards, but fewer draws have been made.
   */
  readonly origin?: Position;
}

/** Five times the nodes that the hardest of 12,000 deals took. */
const BUDGET = 20_000_000;

/** Nearly every winnable game can be won with this many recycles. */
const FEW_RECYCLES = 2;

function* find({ position, rules, origin = position }: Task, effort: Effort): Work<Finding> {
  let nodes = 0;
  function* within(recycles: number, { maxNodes, ...otherEffort }: Effort): Work<Finding> {
    const puzzle = new PyramidPuzzle(origin, recycles);
    const outcome = yield* search(puzzle, {
      ...otherEffort,
      maxNodes: Math.min(maxNodes, effort.maxNodes - nodes),
    });
    nodes += outcome.nodes;
    return {
      verdict: outcome.verdict,
      nodes,
      moves() {
        const moves = realMoves(position, puzzle.stepsAlong(outcome.line));
        // All lines from the same origin must begin with the same removal, however far the stock has been
        // turned since. So they are not shortened.
        return (origin === position ? withoutIdleMoves(position, rules, moves) : moves).map(formatMove);
      },
    };
  }

  const recycles = passesLeft(origin, rules);
  if (effort.playsOn) return yield* within(recycles, effort);

  // Try unlimited passes first, because that search has far fewer boards. Extra passes never hurt, so a loss
  // there is a real loss, and most lost games are found this way.
  const relaxed = yield* within(Infinity, { maxNodes: effort.maxNodes });
  if (relaxed.verdict !== 'winnable') return relaxed;
  if (!hasEnoughRecycles(recycles, origin)) return yield* within(recycles, effort);

  // That win is valid, but it may use far too many draws. Look briefly for a win with few recycles.
  const withFewRecycles = yield* within(Math.min(recycles, FEW_RECYCLES), {
    ...effort,
    maxNodes: effort.polishNodes ?? 0,
  });
  return { ...(withFewRecycles.verdict === 'winnable' ? withFewRecycles : relaxed), nodes };
}

export const { budgets, solution, verdict, isWinnable, plan } = solverPartsOf(find, BUDGET);
