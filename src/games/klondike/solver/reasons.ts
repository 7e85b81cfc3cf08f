import { rankOf, suitOf, type Card } from '../../../core/cards.js';
import { cardRevealed, type Move } from '../engine/moves.js';
import { faceDown, faceUp, isColumn, isFoundation, type Position } from '../engine/position.js';
import { cardOf, FIRST_KING, movedBy, type Step } from './steps.js';

export type HintReason =
  | 'reveal'
  | 'reveal-biggest'
  | 'foundation'
  | 'empty-column'
  | 'king'
  | 'build'
  | 'keep'
  | 'free-card'
  | 'bring-back'
  | 'draw-for'
  | 'recycle-for'
  | 'draw'
  | 'unwinnable';

export interface Explanation {
  readonly reason: HintReason;
  /** The card that the move is for. Given with `free-card`, `draw-for` and `recycle-for`. */
  readonly card?: Card;
}

/** The reason for `move`, which is the next move towards `step`. With no step, the move is just a draw. */
export function explain(position: Position, move: Move, step: Step | undefined): Explanation {
  const { from, to, count } = move;
  if (step === undefined) return { reason: 'draw' };
  const card = cardOf(movedBy(step));
  if (from === 's') return { reason: 'draw-for', card };
  if (to === 's') return { reason: 'recycle-for', card };

  if (cardRevealed(position, move)) {
    const asBig = position.tableau.filter(({ down }) => down.length >= faceDown(position, from).length);
    return { reason: asBig.length > 1 ? 'reveal' : 'reveal-biggest' };
  }
  if (isFoundation(to)) return { reason: 'foundation' };
  if (isFoundation(from)) return { reason: 'bring-back' };
  if (isColumn(from)) {
    return count < faceUp(position, from).length ? { reason: 'free-card', card } : { reason: 'empty-column' };
  }

  if (step >= FIRST_KING) return { reason: 'king' };
  return { reason: position.foundations[suitOf(card)].length === rankOf(card) - 1 ? 'keep' : 'build' };
}
