// A link to a game at Green Felt. Its number is the seed of a known shuffle, so nothing is fetched.
import { DECK } from '../../../core/cards.js';
import { quote } from '../../../core/errors.js';
import { badDeal } from '../../../core/deal.js';
import { fromRows } from '../../../core/deals/layouts.js';
import type { Code } from '../../../core/deals/readers.js';
import { DEALT_LENGTHS } from './position.js';

const LINK = /(?:^|[^\w.-])(?:www\.)?greenfelt\.net\/([\w-]*)([^\s#"<>\]]*)/gi;
/** Draw 1 and draw 3 have the same cards. */
const GAMES = ['klondike', 'klondike3'];
/** The game number. Punctuation may follow it, because the link may end a sentence. */
const NUMBER = /^(\d+)[\p{P}\p{Cf}]*$/u;
const LARGEST_NUMBER = 2 ** 32 - 1;

const SHUFFLES = 7;
const MULTIPLIER = 16807;
const MODULUS = 2 ** 31 - 1;

function dealOf(number: number): string[] {
  const cards = [...DECK];
  let state = number;
  for (let swap = 0; swap < SHUFFLES * cards.length; swap++) {
    state = (state * MULTIPLIER) % MODULUS;
    const [one, other] = [swap % cards.length, state % cards.length];
    [cards[one], cards[other]] = [cards[other], cards[one]];
  }
  return fromRows(DEALT_LENGTHS, cards.reverse());
}

function numberIn([, game, rest]: RegExpMatchArray): number {
  if (!GAMES.includes(game.toLowerCase())) throw badDeal(`it is for ${quote(game)}, not for Klondike`);
  const written = /[?&;]game=([^&]*)/i.exec(rest)?.[1];
  if (written === undefined) throw badDeal('it names no deal, as ?game=123 does');
  const number = Number(NUMBER.exec(written)?.[1]);
  if (number >= 1 && number <= LARGEST_NUMBER) return number;
  throw badDeal(`its game must be a number from 1 to ${LARGEST_NUMBER}, not ${quote(written)}`);
}

export const greenFeltLink: Code = {
  name: 'Green Felt link',
  claims: (text) => text.search(LINK) >= 0,
  read(text) {
    const [number, ...others] = new Set([...text.matchAll(LINK)].map(numberIn));
    if (others.length) throw badDeal('there is more than one deal in the text');
    return dealOf(number);
  },
};
