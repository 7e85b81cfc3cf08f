// Reads a plain list of cards as people paste it, perhaps among the words of a message.
import { cardWordsOf, isCard } from './deal.js';

/** A text with this many cards is taken as a deal, even an incomplete one, and not as ordinary words. */
const CARDS_OF_A_DEAL = 8;
/** This label before the cards shows that they are not in our order, so it is never skipped as a note. */
const STOCK_LABEL = /^(STOCK|TALON)\b/;
const LONGEST_CARD = '10H'.length;

interface Word {
  readonly text: string;
  readonly line: number;
}

export interface CardList {
  /** The cards as they are written. Other words between them are kept, so that an error can name them. */
  readonly cards: string[];
  /** The lines that hold the cards. `lengths` has the number of cards on each line. */
  readonly lines: readonly string[];
  readonly lengths: readonly number[];
}

/** Removes what a chat or an email adds: backticks, the `>` of a quotation, and invisible characters. */
export const withoutChatMarkup = (text: string): string =>
  text.replace(/`|^[ \t>]+|[\u200b\ufeff]/gm, ' ').replace(/\p{Cf}/gu, '');

export const linesOf = (text: string): string[] => text.split(/[\n\r\u2028\u2029]+/);

const withoutPunctuation = (text: string) => text.replace(/[.!?]/g, ' ').replace(/:/g, ': ');

export const holdsCards = (text: string): boolean =>
  cardWordsOf(withoutPunctuation(text).replace(/[<>]/g, ' ')).filter(isCard).length >= CARDS_OF_A_DEAL;

/**
 * Drops the words before and after the cards. Words between the cards are kept, so that an error can name
 * them.
 */
function withoutNotes(words: readonly Word[], size: number): readonly Word[] {
  const places = words.flatMap(({ text }, index) => (isCard(text) ? [index] : []));
  if (places.length < CARDS_OF_A_DEAL) return words;
  // A note may contain a word that looks like a card, such as "as" or "3D". So look first for a whole deck in
  // one unbroken run.
  const runs = places.filter((place, index) => places[index + size - 1] === place + size - 1);
  const isOneDeal = runs.length === 1 && places.length < size + CARDS_OF_A_DEAL;
  const [first, last] = isOneDeal ? [runs[0], runs[0] + size - 1] : [places[0], places.at(-1)!];
  const isMistypedCard = (index: number) =>
    last - first + 1 < size && index in words && words[index].text.length <= LONGEST_CARD;
  const keepsWordBefore = isMistypedCard(first - 1) || STOCK_LABEL.test(words[first - 1]?.text ?? '');
  return words.slice(keepsWordBefore ? first - 1 : first, isMistypedCard(last + 1) ? last + 2 : last + 1);
}

/** Finds the cards in a text. `size` is the number of cards that a deal should have. */
export function cardListIn(text: string, size: number): CardList {
  const lines = linesOf(withoutPunctuation(text));
  const words = withoutNotes(
    lines.flatMap((written, line) => cardWordsOf(written).map((word) => ({ text: word, line }))),
    size,
  );
  const lengths = new Map<number, number>();
  for (const { line } of words) lengths.set(line, (lengths.get(line) ?? 0) + 1);
  return {
    cards: words.map((word) => word.text),
    lines: [...lengths.keys()].map((index) => lines[index].trim()),
    lengths: [...lengths.values()],
  };
}
