import type { Work } from '../../../core/slices.js';
import { formatMove } from '../engine/moves.js';
import { countOf, DEAL_STEP, moveOf, sourceOf, stepOf, targetOf, type Step } from './codes.js';
import { OPEN_WEIGHTS } from './evaluation.js';
import type { Layout } from './layout.js';
import { ROOT, Tree, type Node } from './tree.js';

/** Steps that replace a part of a line. That part ends before the index `end`. */
interface Shortcut {
  readonly steps: readonly Step[];
  readonly end: number;
}

/** How many steps ahead to look for a second move of the same run. */
const REACH = 24;

/**
 * Ways to drop the step at `start`. A run that moves twice may go straight to its last column, at the time of
 * either move.
 */
function* shortcutsAt(line: readonly Step[], start: number): Generator<Shortcut> {
  const first = line[start];
  if (first === DEAL_STEP) return;
  for (let later = start + 1; later < Math.min(line.length, start + REACH); later++) {
    const second = line[later];
    if (second === DEAL_STEP) return;
    const between = line.slice(start + 1, later);
    const end = later + 1;
    if (sourceOf(second) === targetOf(first) && countOf(second) === countOf(first)) {
      const direct =
        sourceOf(first) === targetOf(second)
          ? []
          : [stepOf(sourceOf(first), targetOf(second), countOf(first))];
      yield { steps: [...direct, ...between], end };
      yield { steps: [...between, ...direct], end };
    }
  }
}

/** The node after the steps. Undefined if one of them is not legal. */
function follow(tree: Tree, node: Node, steps: readonly Step[]): Node | undefined {
  for (const step of steps) {
    if (tree.isFull || !tree.allows(node, step)) return undefined;
    node = tree.add(node, step);
  }
  return node;
}

/**
 * Returns the line with one or two steps fewer, if possible. The tree must hold the line, so that node `n` is
 * the position after `n` steps.
 */
function shortenedAt(tree: Tree, line: readonly Step[], start: number): Step[] | undefined {
  for (const { steps, end } of shortcutsAt(line, start)) {
    const reached = follow(tree, start, steps);
    const isSame = reached !== undefined && tree.areEqual(reached, end);
    tree.cutFrom(line.length + 1);
    if (isSame) return [...line.slice(0, start), ...steps, ...line.slice(end)];
  }
}

/** A line to the same position, without its detours. */
function* shorten(layout: Layout, line: readonly Step[]): Work<readonly Step[]> {
  const tree = new Tree(layout, OPEN_WEIGHTS, line.length + REACH + 1);
  follow(tree, ROOT, line);
  for (let start = 0; start < line.length; start++) {
    const shorter = shortenedAt(tree, line, start);
    if (shorter) {
      line = shorter;
      tree.clear();
      follow(tree, ROOT, line);
      // One detour may have lain inside another.
      start = Math.max(0, start - REACH) - 1;
    }
    yield 0;
  }
  return line;
}

/** The line in move notation, shortened. */
export function* shortMoves(layout: Layout, line: readonly Step[]): Work<string[]> {
  return (yield* shorten(layout, line)).map((step) => formatMove(moveOf(step)));
}
