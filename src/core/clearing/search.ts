// A depth-first search for the line that leaves the fewest cards, and then turns the stock least.
import type { Work } from '../slices.js';
import type { Verdict } from '../solver.js';
import { Arrivals } from './arrivals.js';
import type { Board, Offer, Puzzle } from './puzzle.js';

const NODES_BETWEEN_PAUSES = 256;
const NO_DEADLINE = 0xffff;

export interface Effort {
  readonly maxNodes: number;
  /** How many of them may be spent after the first win, on an earlier one. None unless given. */
  readonly polishNodes?: number;
  /** Whether to go on from boards that are proved lost, so as to clear as many cards as can be. */
  readonly playsOn?: boolean;
}

export interface Outcome {
  readonly verdict: Verdict;
  /** The best line found, from its first board to its last. It wins only with `winnable`. */
  readonly line: readonly Board[];
  readonly nodes: number;
}

interface Node extends Board {
  readonly order: number;
  readonly parent: Node | null;
}

function lineTo(last: Node): Board[] {
  const line: Board[] = [];
  for (let node: Node | null = last; node; node = node.parent) line.push(node);
  return line.reverse();
}

class Search {
  readonly #puzzle: Puzzle;
  readonly #effort: Effort;
  readonly #arrivals = new Arrivals();
  /** The boards yet to be entered, the next one last. */
  readonly #waiting: Node[];
  #current: Node;
  #best: Node;
  #fewestLeft = Infinity;
  /** Once there is a win, only an earlier one is of interest. */
  #deadline = NO_DEADLINE;
  #nodes = 0;
  #maxNodes: number;

  constructor(puzzle: Puzzle, { table, talon, time }: Board, effort: Effort) {
    this.#puzzle = puzzle;
    this.#effort = effort;
    this.#maxNodes = Math.floor(effort.maxNodes);
    this.#current = { table, talon, time, order: 0, parent: null };
    this.#best = this.#current;
    this.#waiting = table ? [this.#current] : [];
  }

  *run(): Work<Outcome> {
    while (this.#waiting.length && this.#nodes < this.#maxNodes) {
      if (this.#arrivals.needsRoom && !(yield* this.#arrivals.makeRoom())) break;
      yield this.#enterSome();
    }
    const verdict = !this.#best.table ? 'winnable' : this.#waiting.length ? 'unknown' : 'unwinnable';
    return { verdict, line: lineTo(this.#best), nodes: this.#nodes };
  }

  /** Gives the number of boards entered. */
  #enterSome(): number {
    let count = 0;
    while (count < NODES_BETWEEN_PAUSES && this.#waiting.length && this.#nodes < this.#maxNodes) {
      count++;
      this.#nodes++;
      this.#enter(this.#waiting.pop()!);
      if (this.#arrivals.needsRoom) break;
    }
    return count;
  }

  #enter(node: Node): void {
    const puzzle = this.#puzzle;
    const { table, talon, time } = node;
    if (time >= this.#deadline) return;
    if (!this.#effort.playsOn && puzzle.isLost(node, this.#deadline)) return;
    if (!this.#arrivals.isEarliest(table, puzzle.talonKey(talon), puzzle.isTimed ? time : 0)) return;

    const left = puzzle.cardsLeft(table);
    if (left < this.#fewestLeft || (left === this.#fewestLeft && time < this.#best.time)) {
      this.#best = node;
      this.#fewestLeft = left;
    }
    if (left) {
      this.#current = node;
      puzzle.expand(node, this.#offer);
    } else {
      this.#deadline = time;
      this.#maxNodes = Math.min(this.#maxNodes, this.#nodes + (this.#effort.polishNodes ?? 0));
    }
  }

  /** Sorts the board in among its siblings. */
  readonly #offer: Offer = (table, talon, time, order) => {
    if (time >= this.#deadline) return;
    const waiting = this.#waiting;
    const parent = this.#current;
    let index = waiting.length;
    for (; index && waiting[index - 1].parent === parent && waiting[index - 1].order < order; index--) {
      waiting[index] = waiting[index - 1];
    }
    waiting[index] = { table, talon, time, order, parent };
  };
}

export const search = (puzzle: Puzzle, effort: Effort, start = puzzle.start): Work<Outcome> =>
  new Search(puzzle, start, effort).run();
