// Cards with no marks, perhaps among the words of a message.
import { DECK } from '../../../../core/cards.js';
import { cardWordsOf, isCard } from '../../../../core/deal.js';
import { linesOf } from './format.js';
import { isWrapped, otherOrderOf, type Order } from './line-shapes.js';

/** So many cards are no word or phrase, but a deal, whole or not. */
const CARDS_OF_A_DEAL = 8;
/** Before the cards it says that they are not in our order, so it is never passed over as a note. */
const STOCK_LABEL = /^(STOCK|TALON)\b/;
const LONGEST_CARD = '10H'.length;

interface Word {
  readonly text: string;
  readonly line: number;
}

const withoutPunctuation = (text: string) => text.replace(/[.!?]/g, ' ').replace(/:/g, ': ');

export const holdsCards = (text: string): boolean =>
  cardWordsOf(withoutPunctuation(text).replace(/[<>]/g, ' ')).filter(isCard).length >= CARDS_OF_A_DEAL;

/** Leaves out what is written before and after the cards. Other words among them stay, to be named as faults. */
function withoutNotes(words: readonly Word[]): readonly Word[] {
  const places = words.flatMap(({ text }, index) => (isCard(text) ? [index] : []));
  if (places.length < CARDS_OF_A_DEAL) return words;
  // A note may hold a word such as "as" or "3D", so an unbroken run of 52 is looked for first.
  const size = DECK.length;
  const runs = places.filter((place, index) => places[index + size - 1] === place + size - 1);
  const isOneDeal = runs.length === 1 && places.length < size + CARDS_OF_A_DEAL;
  const [first, last] = isOneDeal ? [runs[0], runs[0] + size - 1] : [places[0], places.at(-1)!];
  const isMistypedCard = (index: number) =>
    last - first + 1 < size && index in words && words[index].text.length <= LONGEST_CARD;
  const keepsWordBefore = isMistypedCard(first - 1) || STOCK_LABEL.test(words[first - 1]?.text ?? '');
  return words.slice(keepsWordBefore ? first - 1 : first, isMistypedCard(last + 1) ? last + 2 : last + 1);
}

/** The cards as they are written, and their order if their lines show that it is not ours. */
export function readCardList(text: string): { cards: string[]; order: Order | undefined } {
  const lines = linesOf(withoutPunctuation(text));
  const words = withoutNotes(
    lines.flatMap((written, line) => cardWordsOf(written).map((word) => ({ text: word, line }))),
  );
  const cards = words.map((word) => word.text);
  if (cards.length !== DECK.length) return { cards, order: undefined };

  const used = [...new Set(words.map(({ line }) => line))];
  const lengths = used.map((index) => words.filter(({ line }) => line === index).length);
  const written = used.map((index) => lines[index].trim());
  // A note could fill a line that the cards leave short.
  const isPlain = cardWordsOf(written.join(' ')).every(isCard) && isWrapped(written);
  return { cards, order: isPlain ? undefined : otherOrderOf(lengths) };
}
