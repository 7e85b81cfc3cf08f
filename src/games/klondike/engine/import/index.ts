// Reading a deal, in our notation or another tool's. See docs/formats.md.
import { badDeal, checkDealText, parseCards } from '../../../../core/deal.js';
import { KlondikeError } from '../../../../core/errors.js';
import { holdsCards, withoutChatMarkup } from '../../../../core/pasted-cards.js';
import { readCardList } from './card-list.js';
import type { Format } from './format.js';
import { greenFeltLink } from './green-felt.js';
import { pysolBoard } from './pysol-board.js';
import { solverDigits } from './solver-digits.js';
import { solvitaireJson } from './solvitaire-json.js';

function formatOf(text: string): Format | undefined {
  // If the text holds a list of cards, any link or long number in it is only a note.
  const formats = [solvitaireJson, pysolBoard, ...(holdsCards(text) ? [] : [solverDigits, greenFeltLink])];
  return formats.find((format) => format.claims(text));
}

function readAs(name: string, read: () => readonly string[]): string {
  try {
    return parseCards(read().join(' '));
  } catch (error) {
    throw error instanceof KlondikeError ? badDeal(`${name}: ${error.message}`) : error;
  }
}

/** Whether a text is meant as a deal, valid or not, rather than as a seed. */
export function isDealText(pasted: string): boolean {
  const text = withoutChatMarkup(pasted);
  return holdsCards(text) || !!formatOf(text);
}

/**
 * Reads a deal and returns it in standard notation. It accepts what `parseDeal` reads, a PySol or fc-solve
 * board, Klondike-Solver digits, Solvitaire or lonelybot JSON, and a Green Felt link.
 */
export function importDeal(text: string): string {
  checkDealText(text);
  const plain = withoutChatMarkup(text);
  const format = formatOf(plain);
  if (format) return readAs(format.name, () => format.read(plain));
  const { cards, order } = readCardList(plain);
  return order ? readAs(order.name, () => order.toOurs(cards)) : parseCards(cards.join(' '));
}

/** Checks that a text holds each card once, in our order, and gives it in standard notation. */
export function parseDeal(text: string): string {
  checkDealText(text);
  const other = formatOf(text) ?? readCardList(text).order;
  if (other) throw badDeal(`${other.name}: only our own notation is read here; see importDeal`);
  return parseCards(text);
}
