import type { Card } from '../../../core/cards.js';
import type { Work } from '../../../core/slices.js';
import type { Position } from '../engine/position.js';
import { Board, IN_TALON } from './board.js';
import { bestPlan } from './fair-race.js';
import type { StockRules } from './layout.js';
import { shortPlans } from './short-plans.js';
import { movedBy, type Step } from './steps.js';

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
 * The short plan that does best over shuffles of the unseen cards. An empty one means a look at the
 * stock; undefined, that nothing useful is left.
 */
export function* fairLine(actual: Position, rules: StockRules, mostHome: number): Work<Step[] | undefined> {
  // Sorting wipes out the true order before anything, the shuffles' seed included, can depend on it.
  const unseen = unseenCards(actual).sort();
  const position = withUnseen(actual, unseen);
  const board = Board.of(position, rules);
  let plans = yield* shortPlans(board, mostHome, isStockSeen(position));

  if (!isStockSeen(position)) {
    const { limited } = board.layout;
    const plain = plans.filter((plan) => plan.length === 1 && board.spotOf(movedBy(plan[0])) !== IN_TALON);
    // With few passes, anything but a plain move in the columns is weighed against drawing on.
    if (limited && !plain.length) plans.push([]);
    // A look through the stock is free, and in draw 3 each card taken changes which others will show.
    if (!limited && rules.draw > 1) plans = plain;
    if (!plans.length) return [];
  }
  return plans.length < 2 ? plans[0] : yield* bestPlan(position, rules, unseen, plans);
}
