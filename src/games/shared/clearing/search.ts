// A depth-first search for the line that leaves the fewest cards, and then turns the stock least.
import type { Work } from '../../../core/slices.js';
import type { Verdict } from '../../../core/solver.js';
import { VisitedBoards } from './visited.js';
import type { Board, Offer, Puzzle } from './puzzle.js';

const NODES_BETWEEN_PAUSES = 256;
const NO_DEADLINE = 0xffff;

export interface Effort {
  readonly maxNodes: number;
  /** Whether to keep searching after the first win, until no shorter win can exist. */
  readonly shortens?: boolean;
  /** Whether to keep searching from boards that are proved lost, to clear as many cards as possible. */
  readonly playsOn?: boolean;
  /** For a board that is known to be lost: the search stops at a line that leaves one card, as none is better. */
  readonly isLost?: boolean;
}

export interface Outcome {
  readonly verdict: Verdict;
  /** The best line found, from its first board to its last. It wins only if the verdict is `winnable`. */
  readonly line: readonly Board[];
  readonly nodes: number;
}

interface LinkedBoard extends Board {
  readonly parent: LinkedBoard | null;
}

export function lineTo(last: LinkedBoard): Board[] {
  const line: Board[] = [];
  for (let node: LinkedBoard | null = last; node; node = node.parent) line.push(node);
  return line.reverse();
}

interface Node extends LinkedBoard {
  readonly order: number;
}

class Search {
  readonly #puzzle: Puzzle;
  readonly #effort: Effort;
  readonly #maxNodes: number;
  readonly #visited = new VisitedBoards();
  /** A stack of the boards that are still to be visited. */
  readonly #waiting: Node[];
  #current: Node;
  #best: Node;
  #fewestLeft = Infinity;
  /** The time of the best win so far. Only an earlier win can improve on it. */
  #deadline = NO_DEADLINE;
  #nodes = 0;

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
      if (this.#visited.needsRoom && !(yield* this.#visited.makeRoom())) break;
      yield this.#enterSome();
    }
    const verdict = !this.#best.table ? 'winnable' : this.#waiting.length ? 'unknown' : 'unwinnable';
    return { verdict, line: lineTo(this.#best), nodes: this.#nodes };
  }

  /** Visits boards until the next pause, and returns how many it visited. */
  #enterSome(): number {
    let count = 0;
    while (count < NODES_BETWEEN_PAUSES && this.#waiting.length && this.#nodes < this.#maxNodes) {
      count++;
      this.#nodes++;
      this.#enter(this.#waiting.pop()!);
      if (this.#visited.needsRoom) break;
    }
    return count;
  }

  #enter(node: Node): void {
    const puzzle = this.#puzzle;
    const { table, talon, time } = node;
    if (time >= this.#deadline) return;
    if (!this.#effort.playsOn && puzzle.isLost(node, this.#deadline)) return;
    if (!this.#visited.isEarliest(table, puzzle.talonKey(talon), puzzle.isTimed ? time : 0)) return;

    const left = puzzle.cardsLeft(table);
    if (left < this.#fewestLeft || (left === this.#fewestLeft && time < this.#best.time)) {
      this.#best = node;
      this.#fewestLeft = left;
    }
    if (left === 1 && this.#effort.isLost) this.#waiting.length = 0;
    else if (left) {
      this.#current = node;
      puzzle.expand(node, this.#offer);
    } else {
      this.#deadline = time;
      if (!this.#effort.shortens) this.#waiting.length = 0;
    }
  }

  /** Inserts a board among its siblings on the stack, so that the lowest `order` is on top. */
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
