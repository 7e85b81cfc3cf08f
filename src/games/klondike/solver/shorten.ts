import type { Work } from '../../../core/slices.js';
import type { Position } from '../engine/position.js';
import { AT_HOME, Board } from './board.js';
import { Columns } from './columns.js';
import type { StockRules } from './layout.js';
import { sensibleSteps } from './order.js';
import { includes, lineOf, movesFor, played, startingWith, unplayed, type Route } from './route.js';
import { isForced } from './safe-cards.js';
import { HOME, movedBy, type Line, type Step } from './steps.js';

/**
 * Moving a run to a twin, or bringing a card back from home, is put off, because it often becomes
 * unnecessary.
 */
const AWKWARD_DISTANCE = 30;

function distanceTo(board: Board, columns: Columns, step: Step): number {
  const isAwkward = step < HOME ? board.spotOf(step) === AT_HOME : columns.isCovered(movedBy(step));
  return isAwkward ? AWKWARD_DISTANCE : movesFor(board, step);
}

/** The steps with the nearest first. Ties go to the better step, so that the order of moves looks natural. */
function nearestSteps(board: Board, columns: Columns, farthest = Infinity): Step[] {
  return sensibleSteps(board)
    .filter((step) => distanceTo(board, columns, step) <= farthest)
    .sort((a, b) => distanceTo(board, columns, a) - distanceTo(board, columns, b));
}

/** The cheapest win among the line and its variants with another first step. Undefined if none wins. */
export function cheapestOpening(board: Board, position: Position, line: Line): Line | undefined {
  const route = unplayed(line)!;
  const best = nearestSteps(board, new Columns(position))
    .map((step) => startingWith(board, step, route))
    .concat(played(board, route), played(board, route.rest))
    .reduce((best, other) => (other.cost < best.cost ? other : best));
  return best.cost < Infinity ? lineOf(best) : undefined;
}

/**
 * Improves the start of a route: drops its first step, or puts a nearer step before it. Returns undefined if
 * neither change wins as cheaply. Each change lowers the cost, or else the number of steps, or else the first
 * step's place in `nearestSteps`, so the changes cannot go on for ever.
 */
function withBetterStart(route: Route, columns: Columns): Route | undefined {
  const board = route.board!;
  const distance = distanceTo(board, columns, route.step);
  if (distance === 1 && isForced(board, route.step)) return undefined;
  const without = played(board, route.rest);
  if (without.cost <= route.cost) return without;
  for (const step of nearestSteps(board, columns, distance)) {
    if (step === route.step) break;
    const variant = startingWith(board, step, route);
    if (variant.cost < route.cost || (variant.cost === route.cost && includes(route, step))) return variant;
  }
  return undefined;
}

/**
 * Shortens a win. A depth-first search wanders, and goes through the stock for one card at a time. This walks
 * along the line and chooses each step again. Taking a nearer card at the same cost moves cards into an
 * earlier pass, until a whole pass can be left out.
 */
export function* shorten(position: Position, rules: StockRules, line: Line): Work<Line> {
  const walked: Step[] = [];
  const columns = new Columns(position);
  let route = line.length ? played(Board.of(position, rules), unplayed(line)) : undefined;
  while (route) {
    const better = withBetterStart(route, columns);
    if (!better) {
      walked.push(route.step);
      columns.play(route);
    }
    route = better ?? route.rest;
    yield 0;
  }
  return walked;
}
