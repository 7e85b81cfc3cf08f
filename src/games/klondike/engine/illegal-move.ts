import { readLegalMove } from '../../../core/move-reader.js';
import { formatMove, parseMove, refusalOf, type Move, type Refusal } from './moves.js';
import { faceUp, isWon, type Position } from './position.js';
import type { Rules } from './rules.js';

const NOTATION = { parseMove, formatMove, examples: 'd, r, wt3, t2t5:3 or t1fH' };

function explain(refusal: Refusal, position: Position, { from, to, count }: Move): string {
  const card = faceUp(position, from).at(-count);
  const reasons: Record<Refusal, string> = {
    'stock-empty': to === 's' ? 'the waste is empty' : 'the stock is empty',
    'stock-not-empty': 'the stock is not empty',
    'no-pass-left': 'no pass is left',
    'no-such-card': `${from} has ${count > 1 ? `fewer than ${count} face-up cards` : 'no card'}`,
    'no-such-move': `${card} is already on ${to}`,
    'one-at-a-time': 'a run moves only between columns',
    'needs-king': `only a king fills an empty column, not ${card}`,
    'column-order': `${card} does not go on ${faceUp(position, to).at(-1)}`,
    'foundation-order': `${card} is not the next card for ${to}`,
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
