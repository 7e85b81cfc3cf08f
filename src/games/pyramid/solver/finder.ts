import { solverPartsOf, type Finding } from '../../shared/clearing/finder.js';
import { search, type Effort, type Outcome } from '../../shared/clearing/search.js';
import { passesLeft } from '../../../core/passes.js';
import type { Work } from '../../../core/slices.js';
import { formatMove } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import { withoutIdleMoves } from './idle-moves.js';
import { hasEnoughRecycles, PyramidPuzzle } from './puzzle.js';
import { realMoves } from './real-moves.js';
import { shortestWin } from './shortest.js';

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

interface PuzzleOutcome extends Outcome {
  readonly puzzle: PyramidPuzzle;
}

function* searchFrom(origin: Position, recycles: number, effort: Effort): Work<PuzzleOutcome> {
  const puzzle = new PyramidPuzzle(origin, recycles);
  return { ...(yield* search(puzzle, effort)), puzzle };
}

/**
 * Tries unlimited passes first, because that search has far fewer boards. Extra passes never hurt, so a loss there
 * is a real loss, and most lost games are found this way.
 */
function* decide(origin: Position, recycles: number, maxNodes: number): Work<PuzzleOutcome> {
  const relaxed = yield* searchFrom(origin, Infinity, { maxNodes });
  if (relaxed.verdict !== 'winnable' || hasEnoughRecycles(recycles, origin)) return relaxed;
  const timed = yield* searchFrom(origin, recycles, { maxNodes: maxNodes - relaxed.nodes });
  return { ...timed, nodes: relaxed.nodes + timed.nodes };
}

function* find({ position, rules, origin = position }: Task, effort: Effort): Work<Finding> {
  const recycles = passesLeft(origin, rules);
  const { verdict, puzzle, line, nodes } = effort.playsOn
    ? yield* searchFrom(origin, recycles, effort)
    : yield* decide(origin, recycles, effort.maxNodes);
  const shortest =
    effort.shortens && verdict === 'winnable'
      ? yield* shortestWin(origin, recycles, effort.maxNodes - nodes)
      : null;

  return {
    verdict,
    nodes: nodes + (shortest?.nodes ?? 0),
    moves() {
      const moves = realMoves(position, puzzle.stepsAlong(shortest?.line ?? line));
      // All lines from the same origin must begin with the same removal, however far the stock has been
      // turned since. So no move is dropped from them.
      return (origin === position ? withoutIdleMoves(position, rules, moves) : moves).map(formatMove);
    },
  };
}

export const { budgets, solution, verdict, isWinnable, plan } = solverPartsOf(find, BUDGET);
