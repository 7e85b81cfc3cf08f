import type { Position } from '../engine/position.js';
import { AT_HOME, Board, IN_TALON } from './board.js';
import type { StockRules } from './layout.js';
import { sensibleSteps } from './order.js';
import { playStep } from './real-moves.js';
import type { Work } from '../../../core/slices.js';
import { cardOf, HOME, movedBy, type Line, type Step } from './steps.js';

/** Crossing to a twin, or bringing a card back, is put off: the need for it often goes away. */
const AWKWARD_DISTANCE = 30;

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

/** Only the real position knows which twin is covered, and so goes home only after a crossing. */
function nearestSteps(board: Board, { tableau }: Position): Step[] {
  const covered = tableau.flatMap(({ up }) => up.slice(0, -1));
  const isAwkward = (step: Step) =>
    step < HOME ? board.spotOf(step) === AT_HOME : covered.includes(cardOf(movedBy(step)));
  const distanceTo = (step: Step) => (isAwkward(step) ? AWKWARD_DISTANCE : movesFor(board, step));
  return sensibleSteps(board).sort((a, b) => distanceTo(a) - distanceTo(b));
}

/** The cheapest win among the line and its variants with another first step. Undefined if none wins. */
export function cheapestOpening(board: Board, position: Position, line: Line): Line | undefined {
  // Of equals the first is taken, so that the moves come in the order a person would expect.
  const best = [...nearestSteps(board, position).map((step) => startingWith(step, line)), line, line.slice(1)]
    .map((steps) => tryLine(board, steps))
    .reduce((best, other) => (other.cost < best.cost ? other : best));
  return best.cost < Infinity ? best.line : undefined;
}

/** Opens with the line's nearest step that still wins, whatever the later draws then cost. */
function nearestOpening(board: Board, position: Position, line: Line): Line {
  for (const step of nearestSteps(board, position)) {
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
export function* shorten(start: Position, rules: StockRules, line: Line): Work<Line> {
  for (const reopen of [cheapestOpening, nearestOpening, cheapestOpening]) {
    const walked: Step[] = [];
    let position = start;
    let board = Board.of(start, rules);
    while (line.length) {
      const [first] = line;
      line = reopen(board, position, line)!;
      // A new first step is cheaper or nearer, and may itself be bettered. One that stands is taken.
      if (line[0] === first) {
        walked.push(first);
        board = board.after(first);
        position = playStep(position, rules, line);
        line = line.slice(1);
      }
      yield 0;
    }
    line = walked;
  }
  return line;
}
