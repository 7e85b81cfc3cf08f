import { ANCHOR, IN_TALON, type Board } from './board.js';
import { sensibleSteps } from './order.js';
import { isForced } from './safe-cards.js';
import { movesFor } from './route.js';
import type { Work } from '../../../core/slices.js';
import { HOME, movedBy, type Step } from './steps.js';
import { Visited } from './visited.js';

/** Whether a step is one worth planning for. */
type Goal = (board: Board, step: Step) => boolean;

const MAX_BOARDS = 3000;
const MAX_PLANS = 20;
const MAX_WAYS_TO_A_STEP = 8;

const turnsUpCard: Goal = (board, step) =>
  board.spotOf(movedBy(step)) === ANCHOR && board.layout.index[movedBy(step)] > 0;

const freesCard: Goal = (board, step) => turnsUpCard(board, step) || board.spotOf(movedBy(step)) === IN_TALON;

/**
 * Whether a new way to reach a step offers something that the shorter ways do not. `talon` is what the new
 * way leaves, and `talonsLeft` is what the others leave. In draw 1, the new way must keep a card that they
 * take. In draw 3, taking more cards may help, because it changes which cards will show. But that can wait if
 * the step can be reached without any talon card.
 */
function isAnotherWay(root: Board, talon: number, talonsLeft: number[]): boolean {
  const differs = (other: number) =>
    root.layout.draw > 1 ? other !== talon && other !== root.talon : talon & ~other;
  return talonsLeft.length < MAX_WAYS_TO_A_STEP && talonsLeft.every(differs);
}

/** The shortest ways to each step that meets the goal, found breadth first. */
function* plansFor(root: Board, isGoal: Goal, knowsStock: boolean): Work<Step[][]> {
  const plans: Step[][] = [];
  const talonsLeftBy: Partial<Record<Step, number[]>> = {};
  const visited = new Visited();
  const queue: [Board, Step[]][] = [[root, []]];
  visited.add(root);
  for (const [board, line] of queue) {
    const steps = sensibleSteps(board).filter((step) => knowsStock || movesFor(board, step) === 1);
    for (const step of steps) {
      const next = board.after(step);
      if (isGoal(board, step)) {
        const talonsLeft = (talonsLeftBy[step] ??= []);
        if (!isAnotherWay(root, next.talon, talonsLeft)) continue;
        talonsLeft.push(next.talon);
        plans.push([...line, step]);
      } else if (queue.length < MAX_BOARDS && visited.add(next)) queue.push([next, [...line, step]]);
      if (visited.isCrowded()) yield* visited.grow();
    }
    yield steps.length;
    if (plans.length >= MAX_PLANS) break;
  }
  return plans;
}

/**
 * Plans for when no win is known, the most promising first. Each plan takes a card that is face down or in
 * the talon, sends a safe card home for good, or ends with more than `mostHome` cards at home. So a series of
 * plans always ends. A plan stops when it turns up a card, and it draws only if `knowsStock` is true.
 */
export function* shortPlans(board: Board, mostHome: number, knowsStock: boolean): Work<Step[][]> {
  const beatsMostHome: Goal = (later, step) => step >= HOME && later.cardsHome() >= mostHome;
  // With unlimited passes, a talon card can wait until it helps to turn up a card.
  const goals = [board.layout.limited ? freesCard : turnsUpCard];
  // Sending a card home comes last, or the next plan might have to bring it back.
  if (knowsStock) goals.push(freesCard, beatsMostHome);
  let plans: Step[][] = [];
  for (const goal of goals) if (!plans.length) plans = yield* plansFor(board, goal, knowsStock);

  const forced = board.steps().filter((step) => isForced(board, step) && movesFor(board, step) === 1);
  // The lowest safe card is not covered, because any card on it would be lower and safe too.
  return forced.length && (plans.length || !knowsStock) ? [[Math.min(...forced)]] : plans;
}
