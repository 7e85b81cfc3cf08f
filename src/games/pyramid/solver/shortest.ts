// A* searches for the win with the fewest moves.
import { BucketQueue } from '../../shared/bucket-queue.js';
import type { Work } from '../../../core/slices.js';
import type { Board } from '../../shared/clearing/puzzle.js';
import { lineTo } from '../../shared/clearing/search.js';
import { VisitedBoards } from '../../shared/clearing/visited.js';
import type { Position } from '../engine/position.js';
import { PyramidPuzzle } from './puzzle.js';

/** A stored board takes about 110 bytes, with its share of the queue and of the hash table. */
const MAX_BOARDS = 400_000;
const NODES_BETWEEN_PAUSES = 64;
/** With at most this many recycles, the time fits in `TIME_BITS`, beside a talon of 24 bits. */
const MAX_RECYCLES = 7;
const TIME_BITS = 8;
const PRIORITIES = 512;

/**
 * How much the removals that are left count, in each search. The first searches hurry towards a short win.
 * The last is exact, and it fits in memory because it stores only the boards that could beat that win.
 */
const WEIGHTS = [6, 2, 1];

interface Node extends Board {
  /** The moves made since the start. */
  readonly moves: number;
  readonly parent: Node | null;
}

interface Limits {
  readonly movesToBeat: number;
  readonly maxNodes: number;
}

/**
 * Tries boards in the order of their moves so far plus `weight` times their `fewestRemovals`. With a weight of 1,
 * no win through a board is shorter than that sum, so the first win to leave the queue is the shortest.
 */
function* bestFirst(
  puzzle: PyramidPuzzle,
  weight: number,
  { movesToBeat, maxNodes }: Limits,
): Work<{ win: Node | null; nodes: number }> {
  const boards: Node[] = [];
  const queue = new BucketQueue(PRIORITIES);
  const visited = new VisitedBoards();

  function add(node: Node): void {
    const { table, talon, time, moves } = node;
    const removals = puzzle.fewestRemovals(table);
    if (moves + removals >= movesToBeat || puzzle.isLost(node)) return;
    if (!visited.isEarliest(table, (talon << TIME_BITS) | time, moves)) return;
    queue.push(boards.length, moves + weight * removals);
    boards.push(node);
  }

  add({ ...puzzle.start, moves: 0, parent: null });
  let nodes = 0;
  for (
    let id = queue.pop();
    id >= 0 && nodes + 1 <= maxNodes && boards.length < MAX_BOARDS;
    id = queue.pop()
  ) {
    const parent = boards[id];
    if (++nodes % NODES_BETWEEN_PAUSES === 0) yield NODES_BETWEEN_PAUSES;
    if (!parent.table) return { win: parent, nodes };
    if (visited.needsRoom) yield* visited.makeRoom();
    puzzle.expand(parent, (table, talon, time) =>
      add({ table, talon, time, moves: parent.moves + puzzle.movesOfStep(parent, talon, time), parent }),
    );
  }
  return { win: null, nodes };
}

/** The boards of the shortest win that the nodes and the memory allow, or null if no win was found. */
export function* shortestWin(
  position: Position,
  recycles: number,
  maxNodes: number,
): Work<{ line: Board[] | null; nodes: number }> {
  const puzzle = new PyramidPuzzle(position, Math.min(recycles, MAX_RECYCLES), true);
  let best: Node | null = null;
  let nodes = 0;
  for (const weight of WEIGHTS) {
    const limits: Limits = { movesToBeat: best?.moves ?? Infinity, maxNodes: maxNodes - nodes };
    const found = yield* bestFirst(puzzle, weight, limits);
    best = found.win ?? best;
    nodes += found.nodes;
  }
  return { line: best && lineTo(best), nodes };
}
