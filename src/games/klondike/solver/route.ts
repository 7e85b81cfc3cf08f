import { AT_HOME, IN_TALON, type Board } from './board.js';
import { HOME, movedBy, type Line, type Step } from './steps.js';

/**
 * A line as a linked list that also holds the board before each step. A changed line needs to be played only
 * until it reaches one of those boards, and shares the rest of the list.
 */
export interface Route {
  readonly step: Step;
  /**
   * The board before the step. In a route that has not been played, this is undefined and the cost is
   * infinite.
   */
  readonly board: Board | undefined;
  /** The number of moves from here to the win. */
  readonly cost: number;
  readonly rest: Route | undefined;
}

/** A step counts as a move, and so does each draw and recycle on the way to its card. */
export function movesFor(board: Board, step: Step): number {
  const card = movedBy(step);
  return 1 + (board.spotOf(card) === IN_TALON ? board.turnsTo(card) : 0);
}

export const unplayed = (line: Line): Route | undefined =>
  line.reduceRight<Route | undefined>(
    (rest, step) => ({ step, board: undefined, cost: Infinity, rest }),
    undefined,
  );

export function lineOf(route: Route | undefined): Step[] {
  const line: Step[] = [];
  for (; route; route = route.rest) line.push(route.step);
  return line;
}

export function includes(route: Route | undefined, step: Step): boolean {
  while (route && route.step !== step) route = route.rest;
  return route !== undefined;
}

const NO_STEP = -1;
/** Stands for any route that loses. */
const FAILED: Route = { step: NO_STEP, board: undefined, cost: Infinity, rest: undefined };

/**
 * Plays the route, skipping the steps that are not allowed when their turn comes. `taken` is a step that has
 * been played early: its card does not move until the route reaches that step.
 */
function follow(board: Board, route: Route | undefined, taken: Step): Route | undefined {
  if (board.isWon()) return undefined;
  for (; route; route = route.rest) {
    const { step } = route;
    if (taken === NO_STEP) {
      if (route.board?.equals(board)) return route;
    } else if (movedBy(step) === movedBy(taken)) {
      if (step === taken) taken = NO_STEP;
      continue;
    }
    if (board.allows(step)) return begin(board, step, route.rest, taken);
    // The card has missed its last chance to go home.
    if (step >= HOME && board.spotOf(movedBy(step)) !== AT_HOME && !includes(route.rest, step)) break;
  }
  return FAILED;
}

function begin(board: Board, step: Step, route: Route | undefined, taken: Step): Route {
  const rest = follow(board.after(step), route, taken);
  return rest === FAILED ? FAILED : { step, board, cost: movesFor(board, step) + (rest?.cost ?? 0), rest };
}

/** Plays the route from another board. The result has an infinite cost unless it wins. */
export const played = (board: Board, route: Route | undefined): Route =>
  follow(board, route, NO_STEP) ?? FAILED;

/** Moves an allowed step to the front of the route, and drops the earlier steps of the same card. */
export const startingWith = (board: Board, step: Step, route: Route): Route =>
  begin(board, step, route, includes(route, step) ? step : NO_STEP);
