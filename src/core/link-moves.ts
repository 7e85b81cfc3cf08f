// The moves of a game as a few letters and digits. Links store this form, so it can never change.
import type { CardGame } from './game.js';
import { fingerprint } from './random.js';

/** Chat apps end a link at some signs, and read others as formatting, so there are none here. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(DIGITS.length);

/** The moves are sorted as texts, so a link does not depend on the order in which an engine lists them. */
function choicesIn(game: CardGame) {
  const moves = game.legalMoves().sort();
  // A forced move takes up room too, or else the number would not show where the game ends.
  return { moves, radix: BigInt(Math.max(moves.length, 2)) };
}

const checkOf = ({ moves }: CardGame) => fingerprint(moves.join(' '));

/**
 * Writes one large number, in which each move is a digit: its place among the legal moves. The first move is the
 * lowest digit, and a 1 stands above the last. A fingerprint of the moves follows, because nearly any number can be
 * read as some game.
 */
export function encodeMoves(game: CardGame): string {
  let number = 1n;
  for (let later = game; later.moveCount; later = later.undo()) {
    const { moves, radix } = choicesIn(later.undo());
    number = number * radix + BigInt(moves.indexOf(later.lastMove!));
  }
  let text = '';
  for (; number; number /= BASE) text = DIGITS[Number(number % BASE)] + text;
  return `${text}-${checkOf(game)}`;
}

/** The game after the encoded moves. Undefined if they are not moves that can be played from `start`. */
export function decodeMoves<Game extends CardGame>(start: Game, encoded: string): Game | undefined {
  const [text, check] = encoded.split('-');
  let number = [...text].reduce((sum, digit) => sum * BASE + BigInt(DIGITS.indexOf(digit)), 0n);
  let game = start;
  while (number > 1n) {
    const { moves, radix } = choicesIn(game);
    const move = moves.at(Number(number % radix));
    if (!move) return undefined;
    game = game.play(move) as Game;
    number /= radix;
  }
  return checkOf(game) === check ? game : undefined;
}
