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

/** The best line that a beam came to. */
export interface Attempt {
  readonly line: Step[];
  readonly isWin: boolean;
  /** Of the position at its end. */
  readonly cost: number;
}

/** A tree this many times the width holds nearly any whole game. */
export const NODES_A_WIDTH = 400;

const MOST_MOVES_A_PHASE = 160;
const MOVES_QUEUED_A_POSITION = 64;

/** How many moves a phase goes on for without reaching a cheaper position. */
const PATIENCE = { tidying: 8, preparing: 2, finishing: 16 };

/**
 * Plays a game out, keeping only the cheapest positions after each move. Between deals there are two
 * phases: one tidies the table, and one readies it for the cards to come. Each hands the next the
 * cheapest positions that it met, after however many moves.
 */
export class Beam {
  readonly #tree: Tree;
  readonly #style: BeamStyle;
  readonly #seen: Seen;
  readonly #moves: CostQueue;
  readonly #reached: CostQueue;
  #lowestCost = Infinity;
  /** Since the last pause. */
  #nodes = 0;

  /** The beam takes over the tree, and clears it. */
  constructor(tree: Tree, style: BeamStyle) {
    const phaseSize = style.width * (MOST_MOVES_A_PHASE + 1);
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

  /** Gives the cheapest positions first, or a win alone. Ahead of a deal, it gives only those that can take it. */
  *#phase(front: readonly Node[], aim: Aim, patience: number): Work<Node[]> {
    const tree = this.#tree;
    const appraiser = new Appraiser(tree, aim);
    // Until the deal is in view, the same columns in another order would only crowd the beam.
    const isOrdered = !!aim.deal;
    this.#seen.clear();
    this.#reached.clear();
    this.#lowestCost = Infinity;
    yield 0;

    let layer = front.filter((node) => this.#seen.add(node, isOrdered));
    for (let depth = 0, lastDepth = MOST_MOVES_A_PHASE; layer.length; depth++) {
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
          lastDepth = Math.min(depth + patience, MOST_MOVES_A_PHASE);
        }
      }
      layer = [];
      while (depth < lastDepth && this.#extend(layer, isOrdered)) yield this.#takeNodes();
    }

    const cheapest: Node[] = [];
    while (cheapest.length < this.#style.width && !this.#reached.isEmpty) cheapest.push(this.#reached.pop());
    return cheapest;
  }

  /** Makes the cheapest moves that lead somewhere new. True when it stopped only to pause. */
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
