import type { Work } from '../../../core/slices.js';
import type { Verdict } from '../../../core/solver.js';
import type { Game } from '../engine/game.js';
import { Beam, NODES_A_WIDTH, type BeamStyle } from './beam.js';
import type { Step } from './codes.js';
import { OPEN_WEIGHTS } from './evaluation.js';
import { exhaust } from './exhaust.js';
import { layoutOf, type Layout } from './layout.js';
import { Tree } from './tree.js';

export const BUDGETS = {
  solve: 2_500_000,
  position: 250_000,
  /** Smaller than `solve`, because a player is waiting for the hint. */
  hint: 500_000,
  /**
   * The wins found within this budget decide which deal a seed gives. So neither the budget nor that part of
   * the search can change.
   */
  seed: 100_000,
};

/**
 * Beam searches that share one tree, followed by an exhaustive search. Only the exhaustive search can prove a
 * loss.
 */
interface Pass {
  readonly beams: readonly BeamStyle[];
  readonly mostPositions: number;
}

const narrow = (width: number): BeamStyle => ({ width, splitsRuns: false });
const splitting = (width: number): BeamStyle => ({ width, splitsRuns: true });

/** The passes do not depend on the budget, so a larger budget finds every win that a smaller budget finds. */
const PASSES: readonly Pass[] = [
  { beams: [narrow(64), narrow(128), narrow(256)], mostPositions: 10_000 },
  { beams: [splitting(256), narrow(512), narrow(1024), narrow(2048)], mostPositions: 340_000 },
  { beams: [splitting(1024), narrow(1536), splitting(2048)], mostPositions: 0 },
];

export interface Outcome {
  readonly verdict: Verdict;
  /** A winning line or, if the verdict is not `winnable`, the line that came nearest to a win. */
  readonly line: readonly Step[];
  readonly nodes: number;
}

/** The best line that the beams have found so far. It is kept even if the budget stops the search. */
interface Best {
  line: readonly Step[];
  cost: number;
}

function* makePasses(layout: Layout, best: Best): Work<Verdict> {
  let tree: Tree | undefined;
  for (const { beams, mostPositions } of PASSES) {
    const capacity = NODES_A_WIDTH * Math.max(...beams.map(({ width }) => width));
    if (!tree || tree.capacity < capacity) tree = new Tree(layout, OPEN_WEIGHTS, capacity);

    for (const style of beams) {
      const { line, cost, isWin } = yield* new Beam(tree, style).play();
      if (isWin || cost < best.cost) Object.assign(best, { line, cost });
      if (isWin) return 'winnable';
    }

    const outcome = yield* exhaust(tree, mostPositions, tree.isWon.bind(tree));
    if (outcome === 'none') return 'unwinnable';
    if (outcome !== 'unknown') {
      best.line = outcome;
      return 'winnable';
    }
  }
  return 'unknown';
}

export function* search(game: Game, maxNodes: number): Work<Outcome> {
  // The engine sees some dead ends that have too many positions to try.
  if (game.status === 'lost') return { verdict: 'unwinnable', line: [], nodes: 0 };
  const best: Best = { line: [], cost: Infinity };
  const passes = makePasses(layoutOf(game.position), best);
  for (let nodes = 0; ;) {
    const { done, value } = passes.next();
    if (done) return { verdict: value, line: best.line, nodes };
    nodes += value;
    if (nodes > maxNodes) return { verdict: 'unknown', line: best.line, nodes: Math.floor(maxNodes) };
    yield value;
  }
}
