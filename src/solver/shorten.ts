import { Spot, type Board } from './board.js';
import { P, ranked } from './choices.js';
import type { Work } from './slices.js';
import { movedBy, type Step } from './steps.js';

/** A step counts as a move, and so does each draw and recycle on the way to its card. */
export function movesFor(board: Board, step: Step): number {
  const card = movedBy(step);
  return 1 + (board.spotOf(card) === Spot.Talon ? board.turnsTo(card) : 0);
}

/** Plays those of the steps that are allowed when their turn comes. The cost is infinite unless they win. */
function tryLine(board: Board, steps: readonly Step[]): { line: Step[]; cost: number } {
  let cost = 0;
  const line = steps.filter((step) => {
    if (board.isWon() || !board.allows(step)) return false;
    cost += movesFor(board, step);
    board = board.after(step);
    return true;
  });
  return { line, cost: board.isWon() ? cost : Infinity };
}

/** The line with `step` brought to its front, and without that card's steps on the way there. */
function startingWith(step: Step, line: readonly Step[]): Step[] {
  const place = line.indexOf(step);
  return [step, ...line.filter((other, index) => index > place || movedBy(other) !== movedBy(step))];
}

function* rework(board: Board, line: Step[], eager: boolean): Work<Step[]> {
  const reworked: Step[] = [];
  while (line.length) {
    const nearestFirst = ranked(board, board.steps())
      .reverse()
      .sort((a, b) => movesFor(board, a) - movesFor(board, b));
    const tries = [
      line.slice(1),
      ...nearestFirst.filter((step) => !eager || line.includes(step)).map((step) => startingWith(step, line)),
      line,
    ].map((steps) => tryLine(board, steps));
    const best = eager
      ? tries.slice(1).find(({ cost }) => cost < Infinity)!
      : tries.reduce((best, other) => (other.cost < best.cost ? other : best));
    line = best.line;
    if (eager || best !== tries[0]) {
      reworked.push(line[0]!);
      board = board.after(line.shift()!);
    }
    yield 0;
  }
  return reworked;
}

export function* shorten(board: Board, line: Step[]): Work<Step[]> {
  for (const c of (P as any).passes ?? 'cec') line = yield* rework(board, line, c === 'e');
  return line;
}
