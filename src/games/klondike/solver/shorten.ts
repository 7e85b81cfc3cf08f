import type { Work } from '../../../core/slices.js';
import type { Position } from '../engine/position.js';
import { AT_HOME, Board } from './board.js';
import { Columns } from './columns.js';
import type { StockRules } from './layout.js';
import { sensibleSteps } from './order.js';
import { includes, lineOf, movesFor, played, startingWith, unplayed, type Route } from './route.js';
import { isForced } from './safe-cards.js';
import { HOME, movedBy, type Line, type Step } from './steps.js';

/** Crossing to a twin, or bringing a card back, is put off: the need for it often goes away. */
const AWKWARD_DISTANCE = 30;

function distanceTo(board: Board, columns: Columns, step: Step): number {
  const isAwkward = step < HOME ? board.spotOf(step) === AT_HOME : columns.isCovered(movedBy(step));
  return isAwkward ? AWKWARD_DISTANCE : movesFor(board, step);
}

/** Of equals the best comes first, so that the moves come in the order a person would expect. */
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
 * The route without its first step, or with a nearer one before it; undefined if neither wins as
 * cheaply. Each change lowers the cost, or else the number of steps, or else the first one's place
 * among the nearest, so they come to an end.
 */
function reopened(route: Route, columns: Columns): Route | undefined {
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
 * A win found depth first wanders, and goes round the stock for one card at a time. This walks along
 * the line and picks each step anew. Taking a nearer card for the same cost gathers a round's cards
 * together, until the round can be left out.
 */
export function* shorten(position: Position, rules: StockRules, line: Line): Work<Line> {
  const walked: Step[] = [];
  const columns = new Columns(position);
  let route = line.length ? played(Board.of(position, rules), unplayed(line)) : undefined;
  while (route) {
    const better = reopened(route, columns);
    if (!better) {
      walked.push(route.step);
      columns.play(route);
    }
    route = better ?? route.rest;
    yield 0;
  }
  return walked;
}
