import { readLegalMove } from '../../../core/move-reader.js';
import { formatMove, longestRun, parseMove, refusalOf, type Move, type Refusal } from './moves.js';
import { cardsIn, freeCells, isWon, spareColumns, type Position } from './position.js';

const NOTATION = { parseMove, formatMove, examples: 't1t2:3, t1c2, c2t3 or t1fH' };

const counted = (count: number, noun: string) => `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;

function explainLimit(position: Position, { to, count }: Move): string {
  const cells = counted(freeCells(position), 'free cell');
  const columns = counted(
    spareColumns(position, to),
    `${cardsIn(position, to).length ? '' : 'other '}empty column`,
  );
  return `with ${cells} and ${columns}, ${counted(longestRun(position, to), 'card')} can move at once, not ${count}`;
}

function explain(refusal: Refusal, position: Position, move: Move): string {
  const { from, to, count } = move;
  const card = cardsIn(position, from).at(-count);
  const base = cardsIn(position, to).at(-1);
  const reasons: Record<Refusal, string> = {
    'no-such-card': `${from} has ${count > 1 ? `fewer than ${count} cards` : 'no card'}`,
    'no-such-move':
      from === to
        ? `${card} is already on ${to}`
        : `there is no ${to} in a game with ${counted(position.cells.length, 'cell')}`,
    'not-a-run': `the cards from ${card} on do not run down in alternating colours`,
    'too-long': explainLimit(position, move),
    'one-at-a-time': 'a run moves only between columns',
    'cell-full': `${to} already holds ${base}`,
    'cell-to-cell': 'no card goes from one cell to another',
    'stays-home': 'no card leaves a foundation',
    'column-order': `${card} does not go on ${base}`,
    'foundation-order': `${card} is not the next card for ${to}`,
  };
  return reasons[refusal];
}

/** Parses move number `ordinal` of a game, and throws unless the move is legal. */
export const parseLegalMove = (text: unknown, position: Position, ordinal: number): Move =>
  readLegalMove(NOTATION, text, ordinal, (move) => {
    if (isWon(position)) return 'the game is won';
    const refusal = refusalOf(position, move);
    return refusal && explain(refusal, position, move);
  });
