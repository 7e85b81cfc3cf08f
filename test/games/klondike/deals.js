import { RANKS, SUITS } from '../../../src/core/cards.js';
import { Game } from '../../../src/games/klondike/engine/index.js';

const BY_RANK = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));
const COLUMNS = [0, 1, 3, 6, 10, 15, 21].map((first, index) => BY_RANK.slice(first, first + index + 1));

export const HIGH_CARDS = BY_RANK.slice(28);

/** Aces to sevens lie in the columns in the order they go home. The top cards: AC AD AS 2H 3H 4S 6D. */
export const ladder = (stock = HIGH_CARDS) =>
  [...COLUMNS.flatMap((column) => column.toReversed()), ...stock].join(' ');

export const LADDER = ladder();

/** Sends the columns of a ladder home. The 27th move turns up the last hidden card. */
export const CLIMB = COLUMNS.flatMap((column, index) => column.map((card) => `t${index + 1}f${card[1]}`));

/** Wins `LADDER` in draw 1, in 76 moves. */
export const WIN = [...CLIMB, ...HIGH_CARDS.flatMap((card) => ['d', `wf${card[1]}`])];

/** A deal with cards at these indexes. The rest fill in, from the kings down to the aces. */
export function dealPlacing(placed) {
  const spare = BY_RANK.filter((card) => !Object.values(placed).includes(card));
  return BY_RANK.map((_, index) => placed[index] ?? spare.pop()).join(' ');
}

export const draws = (count) => Array(count).fill('d');

export const gameOf = (options, moves = []) =>
  (Array.isArray(moves) ? moves : moves.split(' ')).reduce(
    (game, move) => game.play(move),
    Game.start(options),
  );

/** Can be won, and is lost by drawing through the stock. */
export const SQUANDERED = { seed: '48', passes: 1 };
