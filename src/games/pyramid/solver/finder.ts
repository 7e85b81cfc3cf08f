import { solverPartsOf, type Finding } from '../../../core/clearing/finder.js';
import { search, type Effort } from '../../../core/clearing/search.js';
import { passesLeft } from '../../../core/passes.js';
import type { Work } from '../../../core/slices.js';
import { formatMove } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import { withoutIdleMoves } from './idle-moves.js';
import { areAmple, PyramidPuzzle } from './puzzle.js';
import { realMoves } from './real-moves.js';

export interface Task {
  readonly position: Position;
  readonly rules: Rules;
  /** Where to search from, if not from `position`: the same cards, with the stock turned less far. */
  readonly origin?: Position;
}

/** Five times what the hardest of 12,000 deals took. */
const BUDGET = 20_000_000;

/** Nearly every game that can be won at all can be won with so many. */
const FEW_RECYCLES = 2;

function* find({ position, rules, origin = position }: Task, effort: Effort): Work<Finding> {
  let nodes = 0;
  function* within(recycles: number, { maxNodes, ...manner }: Effort): Work<Finding> {
    const puzzle = new PyramidPuzzle(origin, recycles);
    const outcome = yield* search(puzzle, {
      ...manner,
      maxNodes: Math.min(maxNodes, effort.maxNodes - nodes),
    });
    nodes += outcome.nodes;
    return {
      verdict: outcome.verdict,
      nodes,
      moves() {
        const moves = realMoves(position, puzzle.stepsAlong(outcome.line));
        // Lines from one origin must all begin with the same removal, wherever the stock has got to.
        return (origin === position ? withoutIdleMoves(position, rules, moves) : moves).map(formatMove);
      },
    };
  }

  const recycles = passesLeft(origin, rules);
  if (effort.playsOn) return yield* within(recycles, effort);

  // More passes never hurt, and with no limit there are far fewer boards. Most lost games are lost even so.
  const relaxed = yield* within(Infinity, { maxNodes: effort.maxNodes });
  if (relaxed.verdict !== 'winnable') return relaxed;
  if (!areAmple(recycles, origin)) return yield* within(recycles, effort);

  // That win holds, but it was found with no regard for draws.
  const brisk = yield* within(Math.min(recycles, FEW_RECYCLES), {
    ...effort,
    maxNodes: effort.polishNodes ?? 0,
  });
  return { ...(brisk.verdict === 'winnable' ? brisk : relaxed), nodes };
}

export const { budgets, solution, verdict, isWinnable, plan } = solverPartsOf(find, BUDGET);
