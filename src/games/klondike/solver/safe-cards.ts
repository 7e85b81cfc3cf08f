import { IN_TALON, type Board } from './board.js';
import { HOME, movedBy, type CardId, type Step } from './steps.js';

/**
 * Whether a card is of no more use in the columns. The card must be next for its foundation, or on top of it.
 * It is safe when its rank is at most 2 above both foundations of the other colour, and at most 3 above the
 * other foundation of its own colour (proved by Blake and Gent, arXiv:1906.12314).
 *
 * In a column, such a card is only useful as a base for other cards. Every card that could lie on it,
 * directly or not, is at home or next for home, and is itself safe. So take any win. Wherever that win would
 * put those cards on this card, leave them at home or send them home instead. The result still wins.
 * In the same way, a line that does not win ends with at least as many cards at home.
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
 * Whether an allowed step cannot lose the game, so that no other step needs to be tried. Taking a card from
 * the talon changes which other cards can be reached, so it is forced only when every talon card is always in
 * reach.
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

/** A forced step if there is one, and otherwise every step that is not needless. */
export function neededSteps(board: Board): Step[] {
  const steps: Step[] = [];
  for (const step of board.steps()) {
    if (isForced(board, step)) return [step];
    if (!isNeedless(board, step)) steps.push(step);
  }
  return steps;
}

/**
 * With limited passes, drops the steps that draw past a safe card that could go home. Sending that card home
 * on the way costs no draw. In draw 1 or on the last pass, every other card still shows when it would have.
 * If the safe card shows now, or is the next card in draw 1, reaching it covers no card, so no other step
 * needs to be tried.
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
