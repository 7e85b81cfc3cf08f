import { cardRevealed, type Move } from './moves.js';
import { cardsHome, isColumn, isFoundation, type Position } from './position.js';
import type { Rules } from './rules.js';

const VEGAS_STAKE = 52;
const VEGAS_CARD_VALUE = 5;
const FREE_PASSES_IN_DRAW_3 = 4;
const SHORTEST_TIME_FOR_BONUS = 30;

/** What a move adds to the running total of standard scoring. */
export function pointsFor(move: Move, before: Position, { draw, penalties }: Rules): number {
  const { from, to } = move;
  if (to === 's') {
    if (!penalties.includes('recycle')) return 0;
    return draw === 1 ? -100 : before.pass >= FREE_PASSES_IN_DRAW_3 ? -20 : 0;
  }
  if (isFoundation(from)) return -15;
  const forPlacing = isFoundation(to) ? 10 : from === 'w' && isColumn(to) ? 5 : 0;
  return forPlacing + (cardRevealed(before, move) ? 5 : 0);
}

export const vegasScore = (cardsHome: number): number => cardsHome * VEGAS_CARD_VALUE - VEGAS_STAKE;

/** In standard scoring: 10 for each card, 5 more for each of the 24 in the stock, and 5 for each of the 21 that turn up. */
export const scoreLimit = ({ scoring }: Rules): number => (scoring === 'vegas' ? vegasScore(52) : 745);

export function shownScore(
  total: number,
  position: Position,
  rules: Rules,
  elapsedMs: number,
): number | null {
  const home = cardsHome(position);
  if (rules.scoring === 'vegas') return vegasScore(home);
  if (rules.scoring !== 'standard') return null;
  if (!rules.penalties.includes('time')) return total;

  const seconds = Math.floor(elapsedMs / 1000);
  const bonus = home === 52 && seconds >= SHORTEST_TIME_FOR_BONUS ? 35 * Math.floor(20_000 / seconds) : 0;
  return Math.max(0, total - 2 * Math.floor(seconds / 10)) + bonus;
}
