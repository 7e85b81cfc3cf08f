import type { Card } from '../../../core/cards.js';
import { bestInSamples } from '../clearing/sampling.js';
import type { CardGame } from '../../../core/game.js';
import type { Work } from '../../../core/slices.js';
import type { Hint as AnyHint } from '../../../core/solver.js';
import { SequencePuzzle } from './puzzle.js';
import { moveFrom, unseenCards, withUnseen, type Spread } from './spread.js';

export type HintReason = 'streak' | 'uncover' | 'play' | 'draw' | 'hold' | 'unwinnable';
export type Hint = AnyHint<HintReason>;

export const playsOf = (game: CardGame): string[] => game.legalMoves().filter((move) => move !== 'd');

/** Undefined when no move is legal. */
export function fairMove(game: CardGame, spread: Spread): Work<string | undefined> {
  return bestInSamples({
    moves: game.legalMoves(),
    unseen: unseenCards(spread),
    seed: spread.waste.join(' '),
    suppose(cards) {
      const puzzle = new SequencePuzzle(withUnseen(spread, cards));
      return (move) => ({ puzzle, board: puzzle.after(move) });
    },
  });
}

/** The first card that one of `moves` would play, among the cards that the player can already see. */
function followerAmong(moves: readonly string[], before: Spread, after: Spread): Card | undefined {
  const unseen = unseenCards(before);
  return after.heaps
    .flatMap((heap) => (moves.includes(moveFrom(heap)) ? heap.cards.slice(-1) : []))
    .find((card) => !unseen.includes(card));
}

const freeCards = ({ heaps }: Spread): Card[] =>
  heaps.flatMap(({ cards, covers }) =>
    covers.some((cover) => heaps[cover].cards.length) ? [] : cards.slice(-1),
  );

/** The reason for playing a card. `nextMoves` are the moves that may be recommended after it. */
export function explainPlay(before: Spread, after: Spread, nextMoves: readonly string[]): Omit<Hint, 'move'> {
  const card = followerAmong(nextMoves, before, after);
  if (card) return { reason: 'streak', card };
  return { reason: freeCards(after).length < freeCards(before).length ? 'play' : 'uncover' };
}
