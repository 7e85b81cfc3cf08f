// Finds how the writer of a deal grouped its cards: by lines, by labels or by punctuation.
import { linesOf, splitBefore, type Token } from './tokens.js';

export type Group = readonly Token[];

/** A sign that never leaves this many cards together separates single cards, as the commas of a list do. */
const CARDS_OF_A_PILE = 5;
/** People are careless with these signs, so they count only after a stock or between as many groups as a table has. */
const CASUAL_SIGNS = ' \t,';
const GROUPS_OF_A_TABLE = 4;
const MAX_REPEATS = 8;

export const sizesOf = (groups: readonly (readonly unknown[])[]): number[] =>
  groups.map(({ length }) => length);
const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export const beginsLine = ({ gap }: Token): boolean => gap.includes('\n');

/** A repeated sign counts as another sign too: `,,` has the signs `,` and `,,`. */
function signsIn(gap: string): Set<string> {
  const signs = new Set<string>();
  for (const character of gap) {
    let sign = character;
    while (signs.has(sign) && sign.length < MAX_REPEATS) sign += character;
    signs.add(sign);
  }
  return signs;
}

/** The cards that follow a sign which separates groups, such as the semicolons in `AS 2S; 3S 4S`. */
export function cardsAfterSigns(cards: Group, stockSize: number): Set<Token> {
  const isDoubleSpaced = cards.slice(1).every(({ gap }) => !gap.includes('\n') || gap.includes('\n\n'));
  const gaps = cards.map(({ gap }) => {
    // A line break is not a sign, but an empty line is.
    const emptyLine = !isDoubleSpaced && gap.includes('\n\n') ? '\n' : '';
    return signsIn(gap.includes('\n') ? gap.replace(/\s/g, '') + emptyLine : gap);
  });
  const firstCards = [...new Set(gaps.flatMap((signs) => [...signs]))].flatMap((sign) => {
    const groups = splitBefore(cards, (_, index) => gaps[index].has(sign));
    const sizes = sizesOf(groups);
    const followsStock = sizes.slice(0, -1).includes(stockSize);
    const isSlip = CASUAL_SIGNS.includes(sign[0]) && groups.length < GROUPS_OF_A_TABLE && !followsStock;
    return isSlip || Math.max(...sizes) < CARDS_OF_A_PILE ? [] : groups.map(([first]) => first);
  });
  return new Set(firstCards);
}

/** Whether the lines are one list, wrapped at a number of cards or of characters. `10H` is wider than `9H`. */
export function isWrapped(cards: Group): boolean {
  const lines = linesOf(cards);
  const [first, ...others] = sizesOf(lines);
  if (others.every((size, index) => (index < others.length - 1 ? size === first : size <= first)))
    return true;

  const spacing = Math.min(...lines.flatMap((line) => line.slice(1).map(({ gap }) => gap.length)));
  const widths = lines.map((line) => sum(line.map(({ width }) => width + spacing)));
  // The last card has no comma after it.
  widths[widths.length - 1] -= Math.max(spacing - 1, 0);
  // The words of a note may fill the start of the first line.
  return [0, cards[0].indent].some((indent) => {
    const filled = [widths[0] + indent, ...widths.slice(1)];
    return lines
      .slice(1)
      .every(([next], index) => filled[index] + next.width + spacing > Math.max(...filled));
  });
}
