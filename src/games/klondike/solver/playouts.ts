import { seededRandom, type Random } from '../../../core/random.js';
import type { Work } from '../../../core/slices.js';
import type { Game } from '../engine/game.js';
import { ANCHOR, AT_HOME, Board, IN_TALON } from './board.js';
import { HOME, movedBy, type Step } from './steps.js';

const PLAYOUTS = 40;
const TURN_UP = 60;
const EACH_TURN_OF_A_LIMITED_STOCK = -40;
const LARGEST_BIAS = 100;

function worthOf(board: Board, step: Step): number {
  const card = movedBy(step);
  const spot = board.spotOf(card);
  if (spot === ANCHOR) return TURN_UP;
  return spot === IN_TALON && board.layout.limited ? board.turnsTo(card) * EACH_TURN_OF_A_LIMITED_STOCK : 0;
}

/** No card comes back from home, so every step is progress and the game ends. */
function winsPlayout(board: Board, random: Random): boolean {
  const bias = Array<number>(2 * HOME)
    .fill(LARGEST_BIAS)
    .map(random);
  while (!board.isWon()) {
    let best: Step | undefined;
    let bestWorth = -Infinity;
    for (const step of board.steps()) {
      if (board.spotOf(movedBy(step)) === AT_HOME) continue;
      // The step itself breaks ties, so the order of `steps` does not matter.
      const worth = (worthOf(board, step) + bias[step]) * bias.length + step;
      if (worth > bestWorth) {
        best = step;
        bestWorth = worth;
      }
    }
    if (best === undefined) return false;
    board = board.after(best);
  }
  return true;
}

/**
 * Tries to win in a few greedy games, each with a seeded order of steps. The real search proves far more
 * wins, but it may be tuned, and that must not change the deal that a seed gives at a difficulty.
 */
export function* isWonByPlayouts({ position, rules, deal }: Game): Work<boolean> {
  const root = Board.of(position, rules);
  const random = seededRandom(`playouts ${deal}`);
  for (let played = 0; played < PLAYOUTS; played++) {
    if (winsPlayout(root, random)) return true;
    yield 0;
  }
  return false;
}
