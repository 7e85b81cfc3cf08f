import type { Card } from '../../../core/cards.js';
import { applyMove, DRAW } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import { seededRandom, shuffled } from '../../../core/random.js';
import { Board, IN_TALON } from './board.js';
import type { StockRules } from './layout.js';
import { search } from './search.js';
import { shortPlans } from './short-plans.js';
import type { Work } from '../../../core/slices.js';
import { movedBy, type Step } from './steps.js';

const MOST_PLANS_COMPARED = 6;
const SAMPLES = 40;
const NODES_PER_SAMPLE = 200;

export const isStockSeen = ({ pass, stock }: Position): boolean => pass > 1 || !stock.length;

export const unseenCards = ({ tableau, stock, pass }: Position): Card[] =>
  tableau.flatMap(({ down }) => down).concat(pass > 1 ? [] : stock);

/** The position with other cards in the places of those not yet seen. */
function withUnseen(position: Position, cards: readonly Card[]): Position {
  const rest = [...cards];
  const tableau = position.tableau.map(({ down, up }) => ({ down: rest.splice(0, down.length), up }));
  return { ...position, tableau, stock: position.pass > 1 ? position.stock : rest };
}

/**
 * The short plan that leads to a quick win in most shuffles of the unseen cards. An empty one means
 * a look at the stock; undefined, that nothing useful is left.
 */
export function* fairLine(actual: Position, rules: StockRules, mostHome: number): Work<Step[] | undefined> {
  // Sorting wipes out the true order before anything, the shuffles' seed included, can depend on it.
  const unseen = unseenCards(actual).sort();
  const position = withUnseen(actual, unseen);
  const board = Board.of(position, rules);
  const plans = (yield* shortPlans(board, mostHome, isStockSeen(position))).slice(0, MOST_PLANS_COMPARED);
  // With few passes, playing the waste card is weighed against leaving it.
  const mayDraw = plans.every(([step]) => board.layout.limited && board.spotOf(movedBy(step)) === IN_TALON);
  if (mayDraw && !isStockSeen(position)) plans.push([]);
  if (plans.length < 2) return plans[0];

  const random = seededRandom(JSON.stringify(position));
  const wins = plans.map(() => 0);
  for (let round = 0; round < SAMPLES; round++) {
    const sample = withUnseen(position, shuffled(unseen, random));
    const start = Board.of(sample, rules);
    for (const [index, plan] of plans.entries()) {
      const next = plan.length
        ? plan.reduce((before, step) => before.after(step), start)
        : Board.of(applyMove(sample, rules, DRAW), rules);
      if ((yield* search(next, NODES_PER_SAMPLE)).verdict === 'winnable') wins[index]++;
    }
  }
  return plans[wins.indexOf(Math.max(...wins))];
}
