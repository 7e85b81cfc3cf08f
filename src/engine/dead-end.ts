import { buildsOn, rankOf, suitOf, type Card } from './cards.js';
import { applyMove, cardRevealed, DRAW, legalMoves, RECYCLE, refusalOf } from './moves.js';
import { cardsHome, type Position } from './position.js';
import type { Rules } from './rules.js';

const MOST_POSITIONS_SEARCHED = 2000;

/**
 * Whether no sequence of legal moves reaches a useful one: a move that turns up a card, plays the
 * waste card, or puts more than `mostHome` cards on the foundations. False when that is not proved.
 *
 * Short of a useful move, the stock and the columns cannot affect each other. So the cards that
 * the stock can offer are listed once, and only the moves on the table are searched.
 */
export function isDeadEnd(position: Position, rules: Rules, mostHome: number): boolean {
  const offered = cardsOffered(position, rules);
  const tables: Position[] = [{ ...position, stock: [], waste: [] }];
  const seen = new Set([tableKey(position)]);

  for (const table of tables) {
    if (seen.size > MOST_POSITIONS_SEARCHED || offered.some((card) => hasPlace(card, table))) return false;
    for (const move of legalMoves(table, rules)) {
      const next = applyMove(table, rules, move);
      if (cardRevealed(table, move) || cardsHome(next) > mostHome) return false;
      const key = tableKey(next);
      if (!seen.has(key)) tables.push(next);
      seen.add(key);
    }
  }
  return true;
}

/** Every card that drawing alone brings to the top of the waste. Passes after the next repeat it. */
function cardsOffered(start: Position, rules: Rules): Card[] {
  const cards: Card[] = [];
  for (let position = start; position.pass <= start.pass + 1;) {
    cards.push(...position.waste.slice(-1));
    const turn = position.stock.length ? DRAW : RECYCLE;
    if (refusalOf(position, rules, turn)) break;
    position = applyMove(position, rules, turn);
  }
  return cards;
}

const hasPlace = (card: Card, { foundations, tableau }: Position): boolean =>
  foundations[suitOf(card)].length === rankOf(card) - 1 ||
  tableau.some(({ up }) => buildsOn(card, up.at(-1)));

/** Hidden cards stay put, so the runs tell all; sorted, since it matters not which gap a king is in. */
const tableKey = ({ tableau }: Position): string =>
  tableau
    .map(({ up }) => up.join(''))
    .sort()
    .join();
