// Reading a deal: our notation, or a board by columns or by rows. See docs/games/freecell.md.
import { DECK } from '../../../core/cards.js';
import { badDeal, cardWordsOf, checkDealText, isCard, parseCards } from '../../../core/deal.js';
import { quote } from '../../../core/errors.js';
import { cardListIn, holdsCards, linesOf, withoutChatMarkup } from '../../../core/pasted-cards.js';
import { COLUMNS, DEALT_LENGTHS } from './position.js';
import { byColumns } from './seeds.js';

const ROW_LENGTHS = [8, 8, 8, 8, 8, 8, 4];
/** A text with this many lines or fewer is a list and not a board, whatever the lengths of its lines. */
const MAX_LINES_OF_A_LIST = 4;

/** Matches fc-solve's line for the cells or the foundations, and captures their contents. */
const PILES_LINE = /^\s*(?:free ?cells?|fc|foundations?|founds?)\s*:(.*)/i;
const NO_CARD = /^(-+|[CDHS]-0)$/;
/** fc-solve begins the line of each column with a colon. */
const COLUMN_MARK = /^\s*:/;

type Shape = 'list' | 'columns' | 'rows' | 'unclear';

/**
 * In a list that an email has wrapped, all lines but the last are about equally long, and longer than the
 * rows of a board.
 */
function isWrappedList(lengths: readonly number[]): boolean {
  const [shortest, longest] = [Math.min(...lengths.slice(0, -1)), Math.max(...lengths)];
  return shortest > COLUMNS.length && longest - shortest <= 1;
}

function shapeOf(lengths: readonly number[]): Shape {
  if (lengths.join() === DEALT_LENGTHS.join()) return 'columns';
  if (lengths.join() === ROW_LENGTHS.join()) return 'rows';
  const isList =
    lengths.length <= MAX_LINES_OF_A_LIST || lengths.length === DECK.length || isWrappedList(lengths);
  return isList ? 'list' : 'unclear';
}

/**
 * Rows may also be separated by semicolons, or written as lists in brackets. Reading them as one list would
 * give the wrong deal.
 */
function withRowsOnLines(text: string): string {
  const parted = text.replace(/[;\]]/g, '\n');
  return shapeOf(cardListIn(parted, DECK.length).lengths) === 'rows' ? parted : text;
}

const underWay = (sign: string) => badDeal(`this is a game under way, not a deal: ${sign}`);

function checkPilesAreEmpty(lines: readonly string[]): void {
  const holdsCard = (line: string) =>
    cardWordsOf(PILES_LINE.exec(line)?.[1] ?? '').some((word) => !NO_CARD.test(word));
  const filled = lines.find(holdsCard);
  if (filled) throw underWay(`it has ${quote(filled.trim())}`);
}

/**
 * Reads a deal and returns it in standard notation. It accepts what `parseDeal` reads, an fc-solve or PySol
 * board, and a board written row by row.
 */
export function importDeal(text: string): string {
  checkDealText(text);
  const lines = linesOf(withRowsOnLines(withoutChatMarkup(text)));
  checkPilesAreEmpty(lines);
  const cardLines = lines
    .filter((line) => !PILES_LINE.test(line))
    .map((line) => line.replace(COLUMN_MARK, ''));
  const { cards, lengths } = cardListIn(cardLines.join('\n'), DECK.length);
  const deal = parseCards(cards.join(' '));

  const shape = shapeOf(lengths);
  const hasColumnMarks = lines.some((line) => COLUMN_MARK.test(line) && cardWordsOf(line).some(isCard));
  if (shape === 'columns') return deal;
  if (hasColumnMarks)
    throw underWay(`its columns have ${lengths.join(', ')} cards, not ${DEALT_LENGTHS.join(', ')}`);
  if (shape === 'unclear') {
    throw badDeal(
      `lines of ${lengths.join(', ')} cards are neither the columns of a new deal ` +
        `(${DEALT_LENGTHS.join(', ')}) nor its rows (${ROW_LENGTHS.join(', ')})`,
    );
  }
  return shape === 'rows' ? byColumns(cards).join(' ') : deal;
}

/** Checks that a text holds each card once, in our order, and gives it in standard notation. */
export function parseDeal(text: string): string {
  checkDealText(text);
  const isOtherFormat =
    linesOf(text).some((line) => COLUMN_MARK.test(line) || PILES_LINE.test(line)) ||
    shapeOf(cardListIn(withRowsOnLines(text), DECK.length).lengths) === 'rows';
  if (isOtherFormat) throw badDeal('this is a board: only our own notation is read here; see importDeal');
  return parseCards(text);
}

/** Whether a text is meant as a deal, valid or not, rather than as a seed. */
export const isDealText = (text: string): boolean => holdsCards(withoutChatMarkup(text));
