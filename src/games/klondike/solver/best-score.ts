// In Vegas scoring, every card on a foundation pays, whether the game is won or not.
import type { Work } from '../../../core/slices.js';
import type { Board } from './board.js';
import { COLUMN_COUNT, heldIn } from './layout.js';
import { neededSteps, withoutPassingSafeCards } from './safe-cards.js';
import { bitCount, type Step } from './steps.js';
import { Visited } from './visited.js';

/** How many boards are kept after each step. Most lost deals never have this many, and are searched in full. */
const WIDTH = 10_000;
const LEAST_WIDTH = 100;
/** This many boards fit in a table of 10 MB. */
const MAX_BOARDS = 700_000;

interface Node {
  readonly board: Board;
  readonly parent?: Node;
  readonly step?: Step;
}

/** Lower is better. Cards that are out of play count against a board, and draws that are left count for it. */
function costOf(board: Board): number {
  const { layout, holdings, recycles, cursor } = board;
  const inTalon = bitCount(board.talon);
  let held = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) held += heldIn(holdings, column);
  const drawsLeft = layout.limited ? Math.floor((inTalon * (recycles + 1) - cursor) / layout.draw) : 0;
  return 2 * (held - board.cardsHome() - drawsLeft) + inTalon;
}

/** The beam narrows as the table fills, so that it has room to reach the end of the game. */
const widthAfter = (boardCount: number): number =>
  Math.min(WIDTH, Math.max(LEAST_WIDTH, Math.floor((MAX_BOARDS - boardCount) / 32)));

function lineTo(node: Node): Step[] {
  const line: Step[] = [];
  for (; node.parent; node = node.parent) line.push(node.step!);
  return line.reverse();
}

/** The cheapest nodes, from lists of nodes with equal costs. */
const cheapestOf = (byCost: Map<number, Node[]>, width: number): Node[] =>
  [...byCost]
    .sort(([a], [b]) => a - b)
    .flatMap(([, nodes]) => nodes)
    .slice(0, width);

/**
 * A beam search for the line that ends with the most cards at home. Among equal lines it returns the one with
 * the fewest steps, so the line is empty unless it gains a card.
 */
export function* richestLine(root: Board): Work<Step[]> {
  const visited = new Visited();
  visited.add(root);
  let best: Node = { board: root };
  let boardCount = 0;

  for (let layer = [best]; layer.length && !best.board.isWon();) {
    const byCost = new Map<number, Node[]>();
    for (const parent of layer) {
      const steps = withoutPassingSafeCards(parent.board, neededSteps(parent.board));
      for (const step of steps) {
        const board = parent.board.after(step);
        if (!visited.add(board)) continue;
        const node = { board, parent, step };
        const cost = costOf(board);
        if (!byCost.has(cost)) byCost.set(cost, []);
        byCost.get(cost)!.push(node);
        if (board.cardsHome() > best.board.cardsHome()) best = node;
        boardCount++;
      }
      if (visited.isCrowded()) yield* visited.grow();
      yield steps.length;
    }
    layer = cheapestOf(byCost, widthAfter(boardCount));
  }
  return lineTo(best);
}
