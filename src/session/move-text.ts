import { gameAfter, playAll, type CardGame } from '../core/game.js';

const wordsIn = (text: string) => text.split(' ').filter(Boolean);

/** The length of the common start of two texts of moves, in characters, up to the end of a whole move. */
function sharedLength(a: string, b: string): number {
  if (a.startsWith(b) || b.startsWith(a)) return Math.min(a.length, b.length);
  let length = 0;
  while (a[length] === b[length]) length++;
  return length && a.lastIndexOf(' ', length - 1) + 1;
}

/**
 * Writes the moves of a game as one text, with a space after each move. It remembers the last text, so that
 * saving a move, or following a move from another tab, does not have to go through the whole game.
 */
export class MoveText {
  #game: CardGame | undefined;
  #text = '';

  of(game: CardGame): string {
    if (game === this.#game) return this.#text;
    const isOneMore = game.undo() === this.#game;
    this.#text = isOneMore ? `${this.#text}${game.lastMove} ` : textOfMoves(game.moves);
    this.#game = game;
    return this.#text;
  }

  /** The position that a text leads to, reached from `game` with as few undos and moves as possible. */
  leadTo(text: string, game: CardGame): CardGame {
    const own = this.of(game);
    const shared = sharedLength(own, text);
    const fork = gameAfter(game, game.moveCount - wordsIn(own.slice(shared)).length);
    this.#game = playAll(fork, wordsIn(text.slice(shared)));
    this.#text = text;
    return this.#game;
  }
}

export const textOfMoves = (moves: readonly string[]): string => moves.map((move) => `${move} `).join('');
