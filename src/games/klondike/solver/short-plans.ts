import { ANCHOR, IN_TALON, type Board } from './board.js';
import { sensibleSteps } from './order.js';
import { isForced } from './safe-cards.js';
import { movesFor } from './shorten.js';
import type { Work } from '../../../core/slices.js';
import { HOME, movedBy, type Step } from './steps.js';
import { Visited } from './visited.js';

/** Whether a step is one worth planning for. */
type Goal = (board: Board, step: Step) => boolean;

const MOST_BOARDS = 3000;

const turnsUpCard: Goal = (board, step) =>
  board.spotOf(movedBy(step)) === ANCHOR && board.layout.index[movedBy(step)] > 0;

const freesCard: Goal = (board, step) => turnsUpCard(board, step) || board.spotOf(movedBy(step)) === IN_TALON;

const cardsHome = (board: Board): number => [0, 1, 2, 3].reduce((sum, suit) => sum + board.heightOf(suit), 0);

/** The shortest way to each step that meets the goal, found breadth first. */
function* plansFor(root: Board, isGoal: Goal, knowsStock: boolean): Work<Step[][]> {
  const plans = new Map<Step, Step[]>();
  const visited = new Visited();
  const queue: [Board, Step[]][] = [[root, []]];
  visited.add(root);
  for (const [board, line] of queue) {
    const steps = sensibleSteps(board).filter((step) => knowsStock || movesFor(board, step) === 1);
    for (const step of steps) {
      const next = board.after(step);
      if (isGoal(board, step)) plans.set(step, plans.get(step) ?? [...line, step]);
      else if (queue.length < MOST_BOARDS && visited.add(next)) queue.push([next, [...line, step]]);
      if (visited.isCrowded()) yield* visited.grow();
    }
    yield steps.length;
  }
  return [...plans.values()];
}

/**
 * Plans for when no win is in sight, likeliest first. Each takes a card from hiding or from the
 * talon, sends a safe card home for good, or ends with more than `mostHome` cards there, so one
 * after another they must come to an end. None goes on past a card that it turns up or, unless
 * `knowsStock`, takes a draw.
 */
export function* shortPlans(board: Board, mostHome: number, knowsStock: boolean): Work<Step[][]> {
  const beatsMostHome: Goal = (later, step) => step >= HOME && cardsHome(later) >= mostHome;
  // With passes to spare, a card of the talon can wait until it helps to turn one up.
  const goals = [board.layout.limited ? freesCard : turnsUpCard];
  // Sending a card home comes last, or the next plan might have to bring it back.
  if (knowsStock) goals.push(freesCard, beatsMostHome);
  let plans: Step[][] = [];
  for (const goal of goals) if (!plans.length) plans = yield* plansFor(board, goal, knowsStock);

  const forced = board.steps().filter((step) => isForced(board, step) && movesFor(board, step) === 1);
  // The lowest is bare, as any card on it would be safe too.
  return forced.length && (plans.length || !knowsStock) ? [[Math.min(...forced)]] : plans;
}
