import { DECK } from '../../../../core/cards.js';
import { cardWordsOf, isCard } from '../../../../core/deal.js';
import { cardListIn } from '../../../../core/pasted-cards.js';
import { isWrapped, otherOrderOf, type Order } from './line-shapes.js';

/** The cards as they are written. `order` is set if the line lengths show an order other than ours. */
export function readCardList(text: string): { cards: string[]; order: Order | undefined } {
  const { cards, lines, lengths } = cardListIn(text, DECK.length);
  if (cards.length !== DECK.length) return { cards, order: undefined };
  // A line that looks full may be filled by a note, so lines count as wrapped only if they hold nothing but
  // cards.
  const isPlain = cardWordsOf(lines.join(' ')).every(isCard) && isWrapped(lines);
  return { cards, order: isPlain ? undefined : otherOrderOf(lengths) };
}
