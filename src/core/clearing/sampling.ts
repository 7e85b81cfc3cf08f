// Choosing a move without a look at the cards that have not been seen.
import type { Card } from '../cards.js';
import { seededRandom, shuffled } from '../random.js';
import type { Work } from '../slices.js';
import type { Board, Puzzle } from './puzzle.js';
import { search } from './search.js';

const SAMPLES = 120;
const NODES_PER_SAMPLE = 50;
/** A win counts for as much as so many more cards cleared. */
const WORTH_OF_A_WIN = 3;
/** Passing a move over must gain a quarter of a card a sample. Less than that is mostly chance. */
const COST_OF_DRAWING = SAMPLES / 4;

export interface Choice {
  /** The legal moves, `d` among them. */
  readonly moves: readonly string[];
  readonly unseen: readonly Card[];
  /** Seeds the shuffles. It must depend only on what has been seen. */
  readonly seed: string;
  /** Supposes that the unseen cards lie in this order, and gives what each move then leads to. */
  suppose(cards: readonly Card[]): (move: string) => { puzzle: Puzzle; board: Board };
}

/** The move after which a short search does best, summed over shuffles of the unseen cards. */
export function* bestInSamples(choice: Choice): Work<string | undefined> {
  const { moves } = choice;
  if (moves.length < 2) return moves[0];
  // Sorting wipes out the true order, which the shuffles would otherwise carry along.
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
