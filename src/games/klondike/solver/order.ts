import type { Random } from '../../../core/random.js';
import { ANCHOR, IN_TALON, LOOSE, type Board } from './board.js';
import { anchorOf, COLUMN_COUNT } from './layout.js';
import { isNeedless } from './safe-cards.js';
import { HOME, kindOf, movedBy, parentKindOf, type Step } from './steps.js';

// What a step is worth, tuned on seeds other than the labelled seeds. The deal that `findWinnable` gives for
// a seed depends on this order of steps. So a better order can only be added beside it, and cannot replace
// it.
const TURN_UP = 100;
const EACH_HIDDEN_CARD = 8;
const SEND_HOME = 70;
const TALON_TO_HOME = 60;
const MAKE_A_PLACE = 50;
const EMPTY_A_COLUMN = 30;
const TALON_TO_COLUMN = 20;
const BRING_BACK = -50;
const EACH_TURN_OF_A_LIMITED_STOCK = -70;
const LARGEST_BIAS = 400;

const STEP_COUNT = 2 * HOME;

/** An amount to add to the worth of each step, so that the steps are tried in another order. */
export type Bias = readonly number[];

export const randomBias = (random: Random): Bias => Array<number>(STEP_COUNT).fill(LARGEST_BIAS).map(random);

/** One bit for each kind that an anchor is waiting for. */
function wantedKinds(board: Board): number {
  let wanted = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    const anchor = anchorOf(board.layout, board.holdings, column);
    if (anchor >= 0 && !board.fits(anchor)) wanted |= 1 << parentKindOf(anchor);
  }
  return wanted;
}

function worthOf(board: Board, step: Step, wanted: number): number {
  const card = movedBy(step);
  const spot = board.spotOf(card);
  if (spot === LOOSE) return SEND_HOME;
  if (spot === ANCHOR) {
    const hidden = board.layout.index[card];
    return hidden || step >= HOME ? TURN_UP + hidden * EACH_HIDDEN_CARD : EMPTY_A_COLUMN;
  }
  const asPlace = ((wanted >> kindOf(card)) & 1) * MAKE_A_PLACE;
  if (spot !== IN_TALON) return BRING_BACK + asPlace;
  const turns = board.layout.limited ? board.turnsTo(card) : 0;
  return (step >= HOME ? TALON_TO_HOME : TALON_TO_COLUMN + asPlace) + turns * EACH_TURN_OF_A_LIMITED_STOCK;
}

/** Sorts the steps in place. The best comes last, where a search pops it first. */
export function sortBestLast(board: Board, steps: Step[], bias?: Bias): Step[] {
  const wanted = wantedKinds(board);
  // An insertion sort of numbers that pack both the worth and the step. `sort` is much slower for lists this
  // short.
  for (let sorted = 0; sorted < steps.length; sorted++) {
    const step = steps[sorted];
    const entry = (worthOf(board, step, wanted) + (bias?.[step] ?? 0)) * STEP_COUNT + step;
    let place = sorted;
    for (; place && steps[place - 1] > entry; place--) steps[place] = steps[place - 1]!;
    steps[place] = entry;
  }
  for (let place = 0; place < steps.length; place++) steps[place] &= STEP_COUNT - 1;
  return steps;
}

/** The steps that are worth trying, best first. */
export const sensibleSteps = (board: Board): Step[] =>
  sortBestLast(board, board.steps())
    .filter((step) => !isNeedless(board, step))
    .reverse();
