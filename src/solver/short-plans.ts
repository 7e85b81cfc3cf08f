import { Spot, type Board } from './board.js';
import { P, ranked } from './choices.js';
import type { Work } from './slices.js';
import { HOME, movedBy, type Step } from './steps.js';
import { Visited } from './visited.js';

export type Goal = (board: Board, step: Step, line: readonly Step[]) => boolean;

export const turnsUpCard: Goal = (board, step) =>
  board.spotOf(movedBy(step)) === Spot.Anchor && board.layout.index[movedBy(step)]! > 0;

export function* shortPlans(root: Board, isGoal: Goal, isStockSeen: boolean): Work<Step[][]> {
  const plans: Step[][] = [];
  const visited = new Visited();
  const queue: [Board, Step[]][] = [[root, []]];
  visited.add(root);
  for (const [board, line] of queue) {
    const steps = ranked(board, board.steps()).reverse();
    for (const step of steps) {
      const card = movedBy(step);
      if (!isStockSeen && board.spotOf(card) === Spot.Talon && board.turnsTo(card)) continue;
      const next = board.after(step);
      if (isGoal(board, step, line)) {
        if (plans.filter((plan) => plan.at(-1) === step).length < P.per!) plans.push([...line, step]);
      } else if (queue.length < P.bfs! && visited.add(next)) queue.push([next, [...line, step]]);
      if (visited.isCrowded()) yield* visited.grow();
    }
    yield steps.length;
  }
  return plans;
}

export function isUseful(root: Board): Goal {
  const home = (board: Board) => [0, 1, 2, 3].reduce((sum, suit) => sum + board.heightOf(suit), 0);
  return (board, step, line) =>
    turnsUpCard(board, step, line) ||
    board.spotOf(movedBy(step)) === Spot.Talon ||
    (step >= HOME && home(board) >= home(root));
}
