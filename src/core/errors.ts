export type ErrorCode =
  | 'bad-option'
  | 'bad-deal'
  | 'illegal-move'
  | 'bad-record'
  | 'bad-link'
  | 'bad-data'
  | 'mismatch'
  | 'too-large'
  | 'not-found'
  | 'no-game'
  | 'load-failed';

export interface ErrorNotice {
  readonly key: string;
  readonly values?: Readonly<Record<string, string>>;
}

/** Bad input, or code that could not be loaded. `code` is for programs; the message names the cause and the value. */
export class KlondikeError extends Error {
  override readonly name = 'KlondikeError';
  readonly code: ErrorCode;
  /**
   * The cause as a text key, for an error that a player may see.
   * @internal
   */
  declare readonly notice?: ErrorNotice;

  constructor(code: ErrorCode, message: string, notice?: ErrorNotice) {
    super(message);
    this.code = code;
    if (notice) this.notice = notice;
  }
}

const LONGEST_QUOTE = 40;

/** Describes any value briefly and safely, for an error message. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? 'an object' : typeof value === 'function' ? 'a function' : String(value);
}

export function badOption(name: string, wanted: string, value: unknown): KlondikeError {
  return new KlondikeError('bad-option', `${name} must be ${wanted}, not ${quote(value)}`);
}

/** `ordinal` counts from 1. `move` is in standard notation, or is quoted if it could not be parsed. */
export const illegalMove = (ordinal: number, move: string, cause: string) =>
  new KlondikeError('illegal-move', `move ${ordinal}, ${move}, is not legal: ${cause}`);

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function needObject(name: string, value: unknown): void {
  if (!isObject(value)) throw badOption(name, 'an object', value);
}
