// The search names only the cards to remove. This adds the draws and recycles that bring them into reach.
import { KING, rankOf, type Card } from '../../../core/cards.js';
import { applyMove, DRAW, RECYCLE, type Move } from '../engine/moves.js';
import { cardAt, SOURCES, type Position } from '../engine/position.js';

const isKing = (card: Card | null | undefined): boolean => !!card && rankOf(card) === KING;

function moveTowards(position: Position, cards: readonly Card[]): Move {
  const { stock, waste } = position;
  const sources = SOURCES.filter((source) => cards.includes(cardAt(position, source)!));
  if (sources.length === cards.length) return { from: sources[0], to: sources[1] ?? 'f' };

  const isUnderKing = isKing(waste.at(-1)) && cards.includes(waste.findLast((card) => !isKing(card))!);
  if (isUnderKing) return { from: 'w', to: 'f' };
  // Removing a king takes one move, the same as drawing it. But a removed king scores, and does not show
  // again.
  if (isKing(stock.at(-1))) return { from: 's', to: 'f' };
  return stock.length ? DRAW : RECYCLE;
}

/** The moves that remove the cards of each step in turn. */
export function realMoves(start: Position, steps: readonly (readonly Card[])[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (const cards of steps) {
    while (!position.removed.includes(cards[0])) {
      const move = moveTowards(position, cards);
      moves.push(move);
      position = applyMove(position, move);
    }
  }
  return moves;
}
