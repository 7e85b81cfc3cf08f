// Finds any way to deal, turn up a card or finish a run, for when the best line does none of these.
import { BucketQueue } from '../../shared/bucket-queue.js';
import type { Work } from '../../../core/slices.js';
import { COLUMN_COUNT, rankIn, type Step } from './codes.js';
import type { ColumnId, Columns } from './columns.js';
import { OPEN_WEIGHTS } from './evaluation.js';
import { exhaust, legalSteps } from './exhaust.js';
import type { Layout } from './layout.js';
import { Seen } from './seen.js';
import { ROOT, Tree, type Node } from './tree.js';

const MAX_NEAR_POSITIONS = 5000;
const MAX_FAR_POSITIONS = 300_000;

const COSTS = 1 << 14;
const COST_OF_A_MOVE = 4;

const isProgress = (tree: Tree, node: Node): boolean =>
  tree.nextDealAt(node) !== tree.nextDealAt(ROOT) ||
  tree.cardCountAt(node) < tree.cardCountAt(ROOT) ||
  tree.hiddenCountAt(node) < tree.hiddenCountAt(ROOT);

/** The column without the cards on top that lie in order. */
function stemOf(columns: Columns, column: ColumnId): ColumnId {
  const { top, height, hidden } = columns;
  while (height[column] > hidden[column] + 1) {
    const below = columns.lift(column, 1);
    if (rankIn(top[below]) !== rankIn(top[column]) + 1) break;
    column = below;
  }
  return column;
}

/**
 * A best-first search that prefers tidy positions, because they allow more moves. Moving cards between cards of
 * equal rank changes no stem, and seldom helps. So a position costs more if its stems have often been seen.
 */
function* farLine(layout: Layout): Work<readonly Step[]> {
  const tree = new Tree(layout, OPEN_WEIGHTS, MAX_FAR_POSITIONS);
  const seen = new Seen(tree, MAX_FAR_POSITIONS);
  const waiting = new BucketQueue(COSTS);
  const timesSeen = new Map<number, number>();

  function costOf(node: Node): number {
    let disorder = 0;
    let stemsHash = 0;
    for (let index = 0; index < COLUMN_COUNT; index++) {
      const column = tree.columnAt(node, index);
      disorder += tree.columns.disorder[column];
      stemsHash += stemOf(tree.columns, column) ** 2;
    }
    const times = timesSeen.get(stemsHash) ?? 0;
    timesSeen.set(stemsHash, times + 1);
    return disorder + (times >> 1) + COST_OF_A_MOVE * tree.depthOf(node);
  }

  seen.add(ROOT, false);
  for (let parent = ROOT; parent >= 0; parent = waiting.pop()) {
    const steps = legalSteps(tree, parent);
    for (const step of steps) {
      if (tree.isFull) return [];
      const node = tree.add(parent, step);
      if (isProgress(tree, node)) return tree.lineTo(node);
      if (seen.add(node, false)) waiting.push(node, costOf(node));
      else tree.cutFrom(node);
    }
    yield steps.length;
  }
  return [];
}

/** The shortest line that makes progress or, if none is near, a longer line. Empty if no line is found. */
export function* lineToProgress(layout: Layout): Work<readonly Step[]> {
  const tree = new Tree(layout, OPEN_WEIGHTS, MAX_NEAR_POSITIONS);
  const outcome = yield* exhaust(tree, MAX_NEAR_POSITIONS, (node) => isProgress(tree, node));
  if (outcome === 'unknown') return yield* farLine(layout);
  return outcome === 'none' ? [] : outcome;
}
