import type { Work } from '../../../core/slices.js';
import { COLUMN_COUNT, DEAL_STEP, stepOf, type Step } from './codes.js';
import { Seen } from './seen.js';
import { NODES_A_PAUSE, ROOT, type Node, type Tree } from './tree.js';

function legalSteps(tree: Tree, node: Node): Step[] {
  const steps = tree.canDeal(node) ? [DEAL_STEP] : [];
  for (let from = 0; from < COLUMN_COUNT; from++) {
    for (let count = tree.columns.run[tree.columnAt(node, from)]; count > 0; count--) {
      for (let to = 0; to < COLUMN_COUNT; to++) {
        const step = stepOf(from, to, count);
        if (tree.allows(node, step)) steps.push(step);
      }
    }
  }
  return steps;
}

/**
 * Tries every legal move, breadth first, for the shortest line to a goal. `none` is a proof that there
 * is no such line; `unknown` means that there were more than `mostPositions`. It clears the tree.
 *
 * It has one cut. Once the stock is empty, no rule tells one column's place from another's, so a
 * position is passed over if its columns have been met in another order: a line from either is, with
 * the columns renamed, a line from the other. The goal must not depend on their order either.
 */
export function* exhaust(
  tree: Tree,
  mostPositions: number,
  isGoal: (node: Node) => boolean,
): Work<Step[] | 'none' | 'unknown'> {
  tree.clear();
  const seen = new Seen(tree, mostPositions);
  const isNew = (node: Node) => seen.add(node, !!tree.nextDealAt(node));
  isNew(ROOT);

  let nodes = 0;
  const expand = (parent: Node): Step[] | 'unknown' | undefined => {
    for (const step of legalSteps(tree, parent)) {
      if (tree.isFull || tree.size >= mostPositions) return 'unknown';
      const node = tree.add(parent, step);
      nodes++;
      if (!isNew(node)) tree.cutFrom(node);
      else if (isGoal(node)) return tree.lineTo(node);
    }
  };

  for (let parent = ROOT; ; parent++) {
    const outcome = parent < tree.size ? expand(parent) : 'none';
    if (outcome || nodes >= NODES_A_PAUSE) {
      yield nodes;
      nodes = 0;
    }
    if (outcome) return outcome;
  }
}
