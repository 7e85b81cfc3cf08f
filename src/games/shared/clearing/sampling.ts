// Chooses a move without looking at the cards that the player has not seen.
import type { Card } from '../../../core/cards.js';
import { seededRandom, shuffled } from '../../../core/random.js';
import type { Work } from '../../../core/slices.js';
import type { Board, Puzzle } from './puzzle.js';
import { search } from './search.js';

const SAMPLES = 120;
const NODES_PER_SAMPLE = 50;
/** A win is worth this many extra cleared cards. */
const WORTH_OF_A_WIN = 3;
/** Drawing must beat playing a card by a quarter of a card per sample. A smaller lead is mostly chance. */
const COST_OF_DRAWING = SAMPLES / 4;

export interface Choice {
  /** The legal moves, including the draw `d`. */
  readonly moves: readonly string[];
  readonly unseen: readonly Card[];
  /** Seeds the shuffles. It must depend only on what has been seen. */
  readonly seed: string;
  /**
   * Assumes that the unseen cards lie in this order. Returns a function that gives the board after a move.
   */
  suppose(cards: readonly Card[]): (move: string) => { puzzle: Puzzle; board: Board };
}

/** The move after which a short search does best, summed over shuffles of the unseen cards. */
export function* bestInSamples(choice: Choice): Work<string | undefined> {
  const { moves } = choice;
  if (moves.length < 2) return moves[0];
  // Sort first, so that the shuffles cannot depend on the real order of the unseen cards.
  const unseen = [...choice.unseen].sort();
  const random = seededRandom(choice.seed);
  const costs = moves.map((move) => (move === 'd' ? COST_OF_DRAWING : 0));

  for (let sample = 0; sample < SAMPLES; sample++) {
    const outcomeOf = choice.suppose(shuffled(unseen, random));
    for (const [index, move] of moves.entries()) {
      const { puzzle, board } = outcomeOf(move);
      const { line } = yield* search(puzzle, { maxNodes: NODES_PER_SAMPLE, playsOn: true }, board);
      costs[index] += puzzle.cardsLeft(line.at(-1)!.table) || -WORTH_OF_A_WIN;
    }
  }
  return moves[costs.indexOf(Math.min(...costs))];
}
