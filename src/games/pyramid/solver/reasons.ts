import type { Card } from '../../../core/cards.js';
import {
  applyMove,
  cardsRemoved,
  isRemoval,
  parseMove,
  RECYCLE,
  type Move,
  type Removal,
} from '../engine/moves.js';
import { isFree, unseenCards, type Position } from '../engine/position.js';

export type HintReason = 'king' | 'pair' | 'free-card' | 'draw-for' | 'recycle-for' | 'draw' | 'unwinnable';

export interface Explanation {
  readonly reason: HintReason;
  /** With `free-card`, `draw-for` and `recycle-for`. */
  readonly card?: Card;
}

function explainRemoval(position: Position, removal: Removal): Explanation {
  if (removal.to === 'f') return { reason: 'king' };
  const after = applyMove(position, removal);
  const card = after.places.find((_, place) => isFree(after, place) && !isFree(position, place));
  return card ? { reason: 'free-card', card } : { reason: 'pair' };
}

/**
 * The stock or waste card that the next pair of a line is waiting for. If there are two, this is the card
 * that shows last.
 */
function cardAwaited(start: Position, moves: readonly Move[]): Card | undefined {
  let position = start;
  for (const move of moves) {
    if (isRemoval(move) && move.to !== 'f') {
      const cards = cardsRemoved(position, move);
      return [position.stock.at(-1), position.waste.at(-1)].find((card) => card && cards.includes(card));
    }
    position = applyMove(position, move);
  }
  return undefined;
}

/** The reason for the first move of a line. */
export function explain(position: Position, line: readonly string[]): Explanation {
  const moves = line.map((move) => parseMove(move)!);
  if (isRemoval(moves[0])) return explainRemoval(position, moves[0]);
  const card = cardAwaited(position, moves);
  if (!card || unseenCards(position).includes(card)) return { reason: 'draw' };
  return { reason: moves[0] === RECYCLE ? 'recycle-for' : 'draw-for', card };
}
