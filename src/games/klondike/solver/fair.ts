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

/** A copy of the position in which `cards` replace the unseen cards. */
function withUnseen(position: Position, cards: readonly Card[]): Position {
  const rest = [...cards];
  const tableau = position.tableau.map(({ down, up }) => ({ down: rest.splice(0, down.length), up }));
  return { ...position, tableau, stock: position.pass > 1 ? position.stock : rest };
}

/**
 * The short plan that does best over shuffles of the unseen cards. An empty plan means "draw". Undefined
 * means that no useful move is left.
 */
export function* fairLine(actual: Position, rules: StockRules, mostHome: number): Work<Step[] | undefined> {
  // Sort first, so that nothing can depend on the real order of the unseen cards, not even the seed of the
  // shuffles.
  const unseen = unseenCards(actual).sort();
  const position = withUnseen(actual, unseen);
  const board = Board.of(position, rules);
  let plans = yield* shortPlans(board, mostHome, isStockSeen(position));

  if (!isStockSeen(position)) {
    const { limited } = board.layout;
    const plain = plans.filter((plan) => plan.length === 1 && board.spotOf(movedBy(plan[0])) !== IN_TALON);
    // With limited passes, drawing is also a candidate, unless there is a simple move in the columns.
    if (limited && !plain.length) plans.push([]);
    // With unlimited passes, looking through the stock costs nothing. In draw 3, look before taking a card,
    // because taking it changes which cards will show.
    if (!limited && rules.draw > 1) plans = plain;
    if (!plans.length) return [];
  }
  return plans.length < 2 ? plans[0] : yield* bestPlan(position, rules, unseen, plans);
}
