import { IN_TALON, type Board } from './board.js';
import { HOME, movedBy, type CardId, type Step } from './steps.js';

/**
 * Whether a card that is next for home, or on top there, is of no more use in the columns. It is
 * so when it ranks at most 2 above both foundations of the other colour, and at most 3 above the
 * other one of its own (proved by Blake and Gent, arXiv:1906.12314).
 *
 * In a column such a card can only carry cards, and each that it could carry, directly or not, is
 * at home or next for home, and safe itself. So take any win, and leave all those cards at home,
 * or send them there, wherever it would put them on this one: it still wins.
 */
function isSafe(board: Board, card: CardId): boolean {
  const rank = card >> 2;
  const suit = card & 3;
  return (
    rank <= board.heightOf(suit ^ 2) + 1 &&
    rank <= board.heightOf(suit ^ 3) + 1 &&
    rank <= board.heightOf(suit ^ 1) + 2
  );
}

/**
 * Whether an allowed step can lose nothing, so that no other need be tried. Taking a card from the
 * talon changes which others can be reached, unless every one always can.
 */
export function isForced(board: Board, step: Step): boolean {
  const { draw, limited } = board.layout;
  const card = movedBy(step);
  return step >= HOME && isSafe(board, card) && ((draw === 1 && !limited) || board.spotOf(card) !== IN_TALON);
}

/** Whether an allowed step puts a safe card in a column, when it could stay at home or go there. */
export function isNeedless(board: Board, step: Step): boolean {
  return step < HOME && step >> 2 <= board.heightOf(step & 3) && isSafe(board, step);
}

/**
 * With limited passes, drops the steps that draw past a safe card which could go home. Sending it
 * there on the way costs no turn of the stock, and in draw 1 or on the last pass every other card
 * still shows when it would have. If it shows now, or is the next single card, it also covers
 * nothing, so no other step need be tried.
 */
export function withoutPassingSafeCards(board: Board, steps: Step[]): Step[] {
  const { draw, limited } = board.layout;
  if (!limited || (draw > 1 && board.recycles)) return steps;
  let mostTurns = Infinity;
  for (const step of steps) {
    const card = movedBy(step);
    if (step < HOME || board.spotOf(card) !== IN_TALON || !isSafe(board, card)) continue;
    mostTurns = Math.min(mostTurns, board.turnsTo(card));
    if (mostTurns * draw <= 1) return [step];
  }
  if (mostTurns === Infinity) return steps;
  return steps.filter(
    (step) => board.spotOf(movedBy(step)) !== IN_TALON || board.turnsTo(movedBy(step)) <= mostTurns,
  );
}
