import { readLegalMove } from '../../../core/move-reader.js';
import {
  cardsRemoved,
  formatMove,
  isRemoval,
  parseMove,
  RECYCLE,
  refusalOf,
  refusalToLift,
  sourcesOf,
  TOTAL,
  type Move,
  type Refusal,
} from './moves.js';
import { isWon, type Position } from './position.js';
import type { Rules } from './rules.js';

const NOTATION = { parseMove, formatMove, examples: 'd, r, p22p25, p22s, sw or p22f' };

function explain(refusal: Refusal, position: Position, move: Move): string {
  const stuck = isRemoval(move) && sourcesOf(move).find((source) => refusalToLift(position, source));
  const [card, other] = isRemoval(move) ? cardsRemoved(position, move) : [];
  const reasons: Record<Refusal, string> = {
    'stock-empty': move === RECYCLE ? 'the waste is empty' : 'the stock is empty',
    'stock-not-empty': 'the stock is not empty',
    'no-pass-left': 'no pass is left',
    'no-such-move': 'a card does not pair with itself',
    'no-such-card': `${stuck} has no card`,
    covered: `${stuck} is covered`,
    'not-thirteen': other
      ? `${card} and ${other} do not make ${TOTAL}`
      : `only a king goes alone, not ${card}`,
  };
  return reasons[refusal];
}

/** Parses move number `ordinal` of a game, and throws unless the move is legal. */
export const parseLegalMove = (text: unknown, position: Position, rules: Rules, ordinal: number): Move =>
  readLegalMove(NOTATION, text, ordinal, (move) => {
    if (isWon(position)) return 'the game is won';
    const refusal = refusalOf(position, rules, move);
    return refusal && explain(refusal, position, move);
  });
