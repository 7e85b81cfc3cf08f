import type { Work } from '../../../core/slices.js';
import { Appraiser, type Aim } from './appraiser.js';
import { DEAL_STEP, STEP_BITS, STEP_MASK, type Step } from './codes.js';
import { CostQueue } from './queue.js';
import { Seen } from './seen.js';
import { NODES_A_PAUSE, ROOT, type Node, type Tree } from './tree.js';

export interface BeamStyle {
  /** How many positions are kept after each move. */
  readonly width: number;
  readonly splitsRuns: boolean;
}

/** The best line that a beam search found. */
export interface Attempt {
  readonly line: Step[];
  readonly isWin: boolean;
  /** The cost of the position at the end of the line. */
  readonly cost: number;
}

/** A tree with this many nodes for each unit of width holds nearly any whole game. */
export const NODES_A_WIDTH = 400;

const MAX_MOVES_A_PHASE = 160;
const MOVES_QUEUED_A_POSITION = 64;

/** How many moves a phase may continue without reaching a cheaper position. */
const PATIENCE = { tidying: 8, preparing: 2, finishing: 16 };

/**
 * A beam search: it plays a game to its end, and keeps only the cheapest positions after each move. Between
 * deals there are two phases. The first tidies the table, and the second prepares it for the next deal. Each
 * phase passes on the cheapest positions that it saw at any depth.
 */
export class Beam {
  readonly #tree: Tree;
  readonly #style: BeamStyle;
  readonly #seen: Seen;
  readonly #moves: CostQueue;
  readonly #reached: CostQueue;
  #lowestCost = Infinity;
  /** The number of nodes visited since the last pause. */
  #nodes = 0;

  /** The beam takes over the tree, and clears it. */
  constructor(tree: Tree, style: BeamStyle) {
    const phaseSize = style.width * (MAX_MOVES_A_PHASE + 1);
    tree.clear();
    this.#tree = tree;
    this.#style = style;
    this.#seen = new Seen(tree, phaseSize);
    this.#moves = new CostQueue(style.width * MOVES_QUEUED_A_POSITION);
    this.#reached = new CostQueue(phaseSize);
  }

  *play(): Work<Attempt> {
    const tree = this.#tree;
    const { splitsRuns } = this.#style;
    for (let front = [ROOT]; ;) {
      const deal = tree.nextDealAt(front[0]);
      front = yield* this.#phase(front, { splitsRuns }, deal ? PATIENCE.tidying : PATIENCE.finishing);
      const dealt = deal ? yield* this.#dealFrom(front, deal) : [];
      if (!dealt.length) {
        yield this.#takeNodes();
        return {
          line: tree.lineTo(front[0]),
          isWin: tree.isWon(front[0]),
          cost: deal ? Infinity : this.#lowestCost,
        };
      }
      front = dealt;
    }
  }

  *#dealFrom(front: readonly Node[], deal: readonly number[]): Work<Node[]> {
    const dealt: Node[] = [];
    for (const node of yield* this.#phase(front, { deal, splitsRuns: true }, PATIENCE.preparing)) {
      if (this.#tree.isFull) break;
      dealt.push(this.#tree.add(node, DEAL_STEP));
      if (++this.#nodes >= NODES_A_PAUSE) yield this.#takeNodes();
    }
    return dealt;
  }

  /**
   * Returns the cheapest positions first, or only a win if it finds one. Before a deal, it returns only
   * positions in which dealing is legal.
   */
  *#phase(front: readonly Node[], aim: Aim, patience: number): Work<Node[]> {
    const tree = this.#tree;
    const appraiser = new Appraiser(tree, aim);
    // The order of the columns matters only when the next deal is considered. Before that, reordered copies
    // would only crowd the beam.
    const isOrdered = !!aim.deal;
    this.#seen.clear();
    this.#reached.clear();
    this.#lowestCost = Infinity;
    yield 0;

    let layer = front.filter((node) => this.#seen.add(node, isOrdered));
    for (let depth = 0, lastDepth = MAX_MOVES_A_PHASE; layer.length; depth++) {
      this.#moves.clear();
      for (let index = 0; index < layer.length; index++) {
        if (index % NODES_A_PAUSE === 0) yield this.#takeNodes();
        const node = layer[index];
        if (tree.isWon(node)) return [node];
        const cost = appraiser.appraise(node, this.#moves);
        if (aim.deal && !tree.canDeal(node)) continue;
        this.#reached.push(node, cost);
        if (cost < this.#lowestCost) {
          this.#lowestCost = cost;
          lastDepth = Math.min(depth + patience, MAX_MOVES_A_PHASE);
        }
      }
      layer = [];
      while (depth < lastDepth && this.#extend(layer, isOrdered)) yield this.#takeNodes();
    }

    const cheapest: Node[] = [];
    while (cheapest.length < this.#style.width && !this.#reached.isEmpty) cheapest.push(this.#reached.pop());
    return cheapest;
  }

  /** Makes the cheapest moves that lead to new positions. Returns true if it stopped only to pause. */
  #extend(layer: Node[], isOrdered: boolean): boolean {
    const tree = this.#tree;
    while (layer.length < this.#style.width && !this.#moves.isEmpty && !tree.isFull) {
      const move = this.#moves.pop();
      const node = tree.add(move >>> STEP_BITS, move & STEP_MASK);
      if (this.#seen.add(node, isOrdered)) layer.push(node);
      else tree.cutFrom(node);
      if (++this.#nodes >= NODES_A_PAUSE) return true;
    }
    return false;
  }

  #takeNodes(): number {
    const nodes = this.#nodes;
    this.#nodes = 0;
    return nodes;
  }
}
