import { badOption, KlondikeError } from './errors.js';

export const MAX_SEED_LENGTH = 200;
export const MAX_MOVES = 20_000;
const MAX_TEXT_BYTES = 256 * 1024;

export function limitMoves(count: number): void {
  if (count > MAX_MOVES) {
    throw new KlondikeError('too-large', `a game holds at most ${MAX_MOVES} moves, not ${count}`);
  }
}

export function isTextTooLong(text: string): boolean {
  // A UTF-16 unit takes one to three bytes, so most texts can be judged without encoding them.
  const { length } = text;
  return (
    length > MAX_TEXT_BYTES ||
    (length * 3 > MAX_TEXT_BYTES && new TextEncoder().encode(text).length > MAX_TEXT_BYTES)
  );
}

export function limitText(name: string, text: string): void {
  if (isTextTooLong(text)) throw new KlondikeError('too-large', `${name} is over the limit of 256 KB`);
}

export function checkElapsed(elapsedMs: unknown): number {
  if (typeof elapsedMs === 'number' && elapsedMs >= 0 && elapsedMs < Infinity) return elapsedMs;
  throw badOption('elapsedMs', 'a number from 0', elapsedMs);
}
