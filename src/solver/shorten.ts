import { IN_TALON, type Board } from './board.js';
import { sensibleSteps } from './order.js';
import type { Work } from './slices.js';
import { movedBy, type Step } from './steps.js';

type Line = readonly Step[];

/** A step counts as a move, and so does each draw and recycle on the way to its card. */
export function movesFor(board: Board, step: Step): number {
  const card = movedBy(step);
  return 1 + (board.spotOf(card) === IN_TALON ? board.turnsTo(card) : 0);
}

/** Plays those of the steps that are allowed when their turn comes. The cost is infinite unless they win. */
function tryLine(board: Board, steps: Line): { line: Line; cost: number } {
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
function startingWith(step: Step, line: Line): Line {
  const place = line.indexOf(step);
  return [step, ...line.filter((other, index) => index > place || movedBy(other) !== movedBy(step))];
}

const nearestSteps = (board: Board): Step[] =>
  sensibleSteps(board).sort((a, b) => movesFor(board, a) - movesFor(board, b));

/** The cheapest win among the line and its variants with another first step. Undefined if none wins. */
export function cheapestOpening(board: Board, line: Line): Line | undefined {
  // Of equals the first is taken, so that the moves come in the order a person would expect.
  const best = [line.slice(1), ...nearestSteps(board).map((step) => startingWith(step, line)), line]
    .map((steps) => tryLine(board, steps))
    .reduce((best, other) => (other.cost < best.cost ? other : best));
  return best.cost < Infinity ? best.line : undefined;
}

/** Opens with the line's nearest step that still wins, whatever the later draws then cost. */
function nearestOpening(board: Board, line: Line): Line {
  for (const step of nearestSteps(board)) {
    const variant = line.includes(step) && tryLine(board, startingWith(step, line));
    if (variant && variant.cost < Infinity) return variant.line;
  }
  return line;
}

/**
 * A win found depth first wanders, and goes round the stock for one card at a time. Each pass walks
 * along the line and picks its next step anew. Taking the nearest card gathers a round's cards
 * together, which no single cheaper change would do.
 */
export function* shorten(root: Board, line: Line): Work<Line> {
  for (const reopen of [cheapestOpening, nearestOpening, cheapestOpening]) {
    const walked: Step[] = [];
    for (let board = root; line.length;) {
      const reopened = reopen(board, line)!;
      // A line that lost a step may have another to lose at the same place.
      if (reopened.length < line.length) line = reopened;
      else {
        walked.push(reopened[0]);
        board = board.after(reopened[0]);
        line = reopened.slice(1);
      }
      yield 0;
    }
    line = walked;
  }
  return line;
}
