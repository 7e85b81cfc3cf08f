// Splits a pasted text into cards, the labels of piles, and other words. It knows no game.
import { badDeal, underWay } from '../deal.js';
import { plainText } from '../notation.js';

export interface Label {
  /** `pile` is a number or a colon alone, which may begin a column or a row. */
  readonly kind: keyof typeof LABELS | 'pile';
  readonly number?: number;
  /** The cards begin on a later line, so the label may be a heading or an empty pile. */
  readonly isAlone?: boolean;
}

/** A card in standard notation, or another word. */
export interface Token {
  readonly text: string;
  readonly isCard: boolean;
  /** The card is written between `<` and `>`. */
  readonly isHidden: boolean;
  readonly isInParentheses: boolean;
  readonly label?: Label;
  /** The spaces and punctuation before the token. */
  readonly gap: string;
  readonly line: number;
  /** Where the token begins in its line, and how many characters it takes there. */
  readonly indent: number;
  readonly width: number;
}

const LABELS = {
  stock: 'STOCK(?: ?PILE)?|TALON|DRAW PILE',
  deck: 'DECK',
  waste: 'WASTE(?: ?PILE)?|DISCARDS?|HOLE',
  foundations: 'FOUNDATIONS?|FOUNDS',
  cells: 'FREE ?CELLS|CELLS|FC',
  column: '(?:TABLEAU )?PILES?|COL(?:UMN)?S?|CASCADES?|STACKS?|(?:TABLEAU ?|T)(?=\\d)',
  row: 'ROWS?',
  table: 'TABLEAU|TABLE|BOARD|PYRAMID|PEAKS',
};
const KINDS = Object.keys(LABELS) as Label['kind'][];

const CARD = /((?:10|[2-9TJQKA])[CDHS])/;
const WORD_END = '(?![\\p{L}\\p{N}])';
const NAMES = Object.entries(LABELS).map(([kind, names]) => `(?<${kind}>${names})`);
/** Every character is in one match, and a failed alternative reads at most one word, so the time is linear. */
const TOKEN = new RegExp(
  [
    `(?:${NAMES.join('|')})(?: CARDS?| ?#?(?<number>\\d\\d?))?${WORD_END}(?: ?\\(\\d+(?: CARDS?)?\\))?(?:["'”’*_\\\\\\]]{0,2} ?:)?`,
    `(?<nothing>[CDHS]-0|EMPTY|NONE|NULL|0(?![:.)]))${WORD_END}|<==|(?<![CDHS] )==>`,
    `(?<pile>\\d\\d?(?: ?:|[.)])|(?<=^[|"[]? ?)\\d\\d?${WORD_END}|:)`,
    `(?<word>[CDHS]-(?:10|[1-9TJQKA])${WORD_END}|==>|HTTPS?://\\S+|[\\p{L}\\p{N}]+|[\\u{1f0a0}-\\u{1f0df}]|(?<![\\p{L}\\p{N}?])\\?+)`,
    '[^]',
  ].join('|'),
  'gmu',
);

/** This is several times the longest way to write a deal. Reading a text of 256 KB would take seconds. */
export const MAX_PASTED_LENGTH = 10_000;
/** A text with this many cards is taken as a deal, even an incomplete one, and not as ordinary words. */
const CARDS_OF_A_DEAL = 8;
/** Other ways to write cards, such as `1H`, `H10`, `K` or `??`. They are refused, but they are not a seed. */
const LIKE_A_CARD = /^(?:[A-Z]?\d{1,3}[A-Z]?|[CDHS]?[ATJQK]|\?+|XX|(?:CLUB|DIAMOND|HEART|SPADE)S|\p{So})$/u;
const LIKE_A_DECK = /^(?:\d{100,}|(?=\d*[A-Z])[\dATJQKCDHS]{24,})$/;

/** Removes what a chat or an email adds: backticks, the `>` of a quotation, and invisible characters. */
export const withoutChatMarkup = (text: string): string =>
  text
    .replace(/\r\n?|[\u2028\u2029]|<br ?\/?>/g, '\n')
    .replace(/[`\u200b\ufeff]/g, ' ')
    .replace(/\p{Cf}/gu, '')
    .replace(/^(?:[^\S\n]|>)+/gm, '')
    .trim();

/** Splits `AC5D7C` into cards. A few other characters are allowed, so that an error can name a mistyped card. */
function partsOf(word: string): string[] {
  const parts = word.split(CARD).filter(Boolean);
  return parts.filter((part) => !CARD.test(part)).join('').length * 5 < word.length ? parts : [word];
}

/** Reads only the start of a long text. The text is cut twice, because its plain form can be much longer. */
export function tokensOf(pasted: string): Token[] {
  const start = withoutChatMarkup(pasted).slice(0, MAX_PASTED_LENGTH);
  const text = plainText(start.replace(/(?<=\w) (?=[♠-♧])/g, '')).slice(0, MAX_PASTED_LENGTH);
  const tokens: Token[] = [];
  let [gap, line, lineStart, isHidden, isInNote] = ['', 0, 0, false, false];
  let label: Label | undefined;
  let isInParentheses = false;
  for (const { 0: match, groups = {}, index } of text.matchAll(TOKEN)) {
    if (match === '(' || match === ')') isInParentheses = match === '(';
    const kind = KINDS.find((name) => groups[name]);
    // In `Game 12: AS …` or `Look at the last row: AS …`, the word before the colon belongs to a note.
    if (isInNote ? kind && /(?<!ROW|PILE):$/.test(match) : (kind ?? groups.pile)) {
      const digits = groups.number ?? /\d+/.exec(groups.pile ?? '')?.[0];
      label = { kind: kind ?? 'pile', number: digits ? Number(digits) : undefined };
      // A key of JSON is a label, whatever comes before it.
      isInNote &&= !/["'”’]/.test(match);
    } else if (groups.word) {
      for (const part of partsOf(match)) {
        const isCard = CARD.exec(part)?.[0] === part;
        const place = { gap, line, indent: index - lineStart, width: part.length, isInParentheses };
        tokens.push({ text: isCard ? part.replace('10', 'T') : part, isCard, isHidden, label, ...place });
        [gap, label, isInNote, isHidden] = ['', undefined, !isCard, isHidden && isCard];
      }
    } else if (match === '<' || match === '>') isHidden = match === '<';
    else if (!kind && !groups.nothing && !groups.pile) gap += match;
    if (match !== '\n') continue;
    // A sentence that ends with a word such as "stock" does not label the next line.
    label = label && !isInNote ? { ...label, isAlone: true } : undefined;
    [line, lineStart, isHidden, isInNote] = [line + 1, index + 1, false, false];
  }
  return tokens;
}

const cardsAmong = (tokens: readonly Token[]): Token[] => tokens.filter(({ isCard }) => isCard);

export const holdsCards = (tokens: readonly Token[]): boolean => cardsAmong(tokens).length >= CARDS_OF_A_DEAL;

/** Whether the text is meant as cards, valid or not. */
export function looksLikeCards(tokens: readonly Token[]): boolean {
  const cards = cardsAmong(tokens).length;
  const alike = tokens.filter(({ text, isCard }) => isCard || LIKE_A_CARD.test(text)).length;
  if (cards >= CARDS_OF_A_DEAL || (cards > 2 && cards * 2 > tokens.length)) return true;
  return (
    (alike >= CARDS_OF_A_DEAL && alike * 3 >= tokens.length) ||
    tokens.some(({ text }) => LIKE_A_DECK.test(text))
  );
}

/** Splits a list before each item that begins a new part. */
export function splitBefore<Item>(
  items: readonly Item[],
  begins: (item: Item, index: number) => unknown,
): Item[][] {
  const parts: Item[][] = [];
  items.forEach((item, index) =>
    !index || begins(item, index) ? parts.push([item]) : parts.at(-1)!.push(item),
  );
  return parts;
}

export const linesOf = (tokens: readonly Token[]): Token[][] =>
  splitBefore(tokens, ({ line }, index) => line !== tokens[index - 1].line);

/**
 * Drops the notes before and after a deal of `size` cards. A note may have a word that looks like a card, such as
 * "as" or "3D". If there is no whole deal, the words among the cards are kept, so that an error can name them.
 */
export function withoutNotes(tokens: readonly Token[], size: number): readonly Token[] {
  // fc-solve writes a foundation as `H-A`, and the cards that have been drawn before an arrow.
  if (tokens.some(({ text, label }) => label?.kind === 'foundations' && text[1] === '-'))
    throw underWay('there are cards on the foundations');
  if (tokens.some(({ text }, index) => text === '==>' && tokens[index - 1]?.isCard))
    throw underWay('cards have been drawn');
  const count = cardsAmong(tokens).length;
  if (count >= 2 * size)
    throw badDeal(`the text has ${count} cards, not ${size}: more than one deal, or another game`);
  const lines = linesOf(tokens);
  const isCardLine = lines.map((line) => cardsAmong(line).length * 2 > line.length);
  const body = lines.slice(isCardLine.indexOf(true), isCardLine.lastIndexOf(true) + 1).flat();
  const runs = [tokens, body].flatMap((list) => splitBefore(list, ({ isCard }) => !isCard).map(cardsAmong));
  const deal = runs.find(({ length }) => length === size);
  if (deal && count < size + CARDS_OF_A_DEAL) return deal;
  if (tokens.some(({ text }) => /^\?\?+$/.test(text)))
    throw badDeal('"??" is an unknown card, but a deal needs every card');
  if (count < CARDS_OF_A_DEAL) return tokens;
  const isCard = tokens.map((token) => token.isCard);
  const mistypedAt = (index: number) => Number(count < size && tokens[index]?.width <= '10H'.length);
  const [first, last] = [isCard.indexOf(true), isCard.lastIndexOf(true)];
  return tokens.slice(first - mistypedAt(first - 1), last + 1 + mistypedAt(last + 1));
}
