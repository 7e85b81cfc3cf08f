import type { Work } from '../../../core/slices.js';
import { COLUMN_COUNT, DEAL_STEP, stepOf, type Step } from './codes.js';
import { Seen } from './seen.js';
import { NODES_A_PAUSE, ROOT, type Node, type Tree } from './tree.js';

export function legalSteps(tree: Tree, node: Node): Step[] {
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
 * Searches every legal move, breadth first, for the shortest line to a goal. `none` proves that there is no
 * such line. `unknown` means that there were more than `mostPositions` positions. The tree is cleared first.
 *
 * There is one pruning rule. Once the stock is empty, no rule depends on the order of the columns. So a
 * position is skipped if the same columns have been seen in another order: a line from one position works
 * from the other, with the columns renamed. The goal must not depend on the order of the columns either.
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
