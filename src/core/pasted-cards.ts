// Cards with no marks, as people paste them: perhaps among the words of a message.
import { cardWordsOf, isCard } from './deal.js';

/** So many cards are no word or phrase, but a deal, whole or not. */
const CARDS_OF_A_DEAL = 8;
/** Before the cards it says that they are not in our order, so it is never passed over as a note. */
const STOCK_LABEL = /^(STOCK|TALON)\b/;
const LONGEST_CARD = '10H'.length;

interface Word {
  readonly text: string;
  readonly line: number;
}

export interface CardList {
  /** As they are written. Words among them stay, to be named as faults. */
  readonly cards: string[];
  /** The lines that hold them, and how many each holds. */
  readonly lines: readonly string[];
  readonly lengths: readonly number[];
}

/** Without what a chat or a mail adds: backticks, the `>` of a quotation, and characters that are not seen. */
export const unwrapped = (text: string): string =>
  text.replace(/`|^[ \t>]+|[\u200b\ufeff]/gm, ' ').replace(/\p{Cf}/gu, '');

export const linesOf = (text: string): string[] => text.split(/[\n\r\u2028\u2029]+/);

const withoutPunctuation = (text: string) => text.replace(/[.!?]/g, ' ').replace(/:/g, ': ');

export const holdsCards = (text: string): boolean =>
  cardWordsOf(withoutPunctuation(text).replace(/[<>]/g, ' ')).filter(isCard).length >= CARDS_OF_A_DEAL;

/** Leaves out what is written before and after the cards. Other words among them stay, to be named as faults. */
function withoutNotes(words: readonly Word[], size: number): readonly Word[] {
  const places = words.flatMap(({ text }, index) => (isCard(text) ? [index] : []));
  if (places.length < CARDS_OF_A_DEAL) return words;
  // A note may hold a word such as "as" or "3D", so an unbroken deck is looked for first.
  const runs = places.filter((place, index) => places[index + size - 1] === place + size - 1);
  const isOneDeal = runs.length === 1 && places.length < size + CARDS_OF_A_DEAL;
  const [first, last] = isOneDeal ? [runs[0], runs[0] + size - 1] : [places[0], places.at(-1)!];
  const isMistypedCard = (index: number) =>
    last - first + 1 < size && index in words && words[index].text.length <= LONGEST_CARD;
  const keepsWordBefore = isMistypedCard(first - 1) || STOCK_LABEL.test(words[first - 1]?.text ?? '');
  return words.slice(keepsWordBefore ? first - 1 : first, isMistypedCard(last + 1) ? last + 2 : last + 1);
}

/** `size` is the number of cards that is looked for. */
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
