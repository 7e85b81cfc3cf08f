// The board that PySol and fc-solve print: a `Talon:` line, and a line for each column with hidden cards in `<>`.
import { badDeal, cardWordsOf, isCard } from '../../../../core/deal.js';
import { quote } from '../../../../core/errors.js';
import { COLUMNS } from '../position.js';
import { holdsCards, linesOf } from '../../../../core/pasted-cards.js';
import { severalDeals, underWay, type Format } from './format.js';
import { fromPiles, STOCK_SIZE } from './tableau.js';

const MARK = /\b(?:talon|foundations|freecells) ?:|<(?:10|\w)[cdhs♠-♧]\ufe0f?>|^[ \t]*:[ \t]*[<\w]/im;
const TALON = /\btalon ?:/i;
const FOUNDATIONS = /^found(?:ation)?s ?:/i;
const STARTED_FOUNDATION = /\b[cdhs]-[1-9atjqk]/i;
const WASTE = /^waste ?:/i;
const HIDDEN = /<[^<>]*>/g;

const wordsIn = (line: string) => cardWordsOf(line.replace(/==>|<==|[<>:]/g, ' '));

/** A line of mostly other words is a title or a note. */
function isPile(line: string): boolean {
  const words = wordsIn(line);
  const cards = words.filter(isCard).length;
  return line === ':' || (/^[:<]/.test(line) ? cards > 0 : cards * 2 > words.length);
}

function cardsIn(line: string): string[] {
  const words = wordsIn(line);
  const unknownWord = words.find((word) => !isCard(word));
  if (unknownWord) throw badDeal(`${quote(unknownWord)} is not a card`);
  return words;
}

function checkUntouched(line: string): void {
  if (FOUNDATIONS.test(line) && (STARTED_FOUNDATION.test(line) || wordsIn(line).some(isCard))) {
    throw underWay('there are cards on the foundations');
  }
  const drawn = WASTE.test(line) ? line : line.slice(0, line.indexOf('==>') + 1);
  if (wordsIn(drawn).some(isCard)) throw underWay('cards have been drawn');
}

function checkHidden(columns: readonly string[]): void {
  if (!columns.some((line) => line.includes('<'))) return;
  const odd = columns.findIndex((line) => wordsIn(line.replace(HIDDEN, ' ')).join() !== wordsIn(line).at(-1));
  if (odd >= 0) throw underWay(`column ${odd + 1} must have its last card face up, and no other`);
}

function read(text: string): string[] {
  const lines = linesOf(text).map((line) => line.split(/#|\/\//, 1)[0].trim());
  if (lines.filter((line) => TALON.test(line)).length > 1) throw severalDeals();
  const piles = lines.filter((line) => TALON.test(line) || isPile(line));
  if (piles.length === 1) throw badDeal('each column needs a line of its own');
  lines.forEach(checkUntouched);

  const talonAt = piles.findIndex((line) => TALON.test(line) || wordsIn(line).length === STOCK_SIZE);
  // A long talon may have been wrapped onto the next lines.
  const talon = talonAt < 0 ? [] : piles.splice(talonAt, Math.max(1, piles.length - COLUMNS.length));
  const stock = cardsIn(talon.join(' ').split(TALON).at(-1)!);
  if (stock.length > STOCK_SIZE)
    throw badDeal(`Klondike has a talon of 24 cards and 7 columns, and this has more`);
  const cards = fromPiles(piles.map(cardsIn), stock);
  checkHidden(piles);
  return cards;
}

export const pysolBoard: Format = {
  name: 'PySol or fc-solve board',
  claims: (text) => MARK.test(text) && holdsCards(text),
  read,
};
