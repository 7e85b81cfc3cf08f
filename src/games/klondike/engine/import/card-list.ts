import { DECK } from '../../../../core/cards.js';
import { cardWordsOf, isCard } from '../../../../core/deal.js';
import { cardListIn } from '../../../../core/pasted-cards.js';
import { isWrapped, otherOrderOf, type Order } from './line-shapes.js';

/** The cards as they are written, and their order if their lines show that it is not ours. */
export function readCardList(text: string): { cards: string[]; order: Order | undefined } {
  const { cards, lines, lengths } = cardListIn(text, DECK.length);
  if (cards.length !== DECK.length) return { cards, order: undefined };
  // A note could fill a line that the cards leave short.
  const isPlain = cardWordsOf(lines.join(' ')).every(isCard) && isWrapped(lines);
  return { cards, order: isPlain ? undefined : otherOrderOf(lengths) };
}
