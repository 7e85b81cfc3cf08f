import { KlondikeError } from '../../../core/errors.js';
import type { Translator } from '../../../locales/translator.js';
import { sayNotice, spoken } from '../../../table/speech.js';

/** Says why a typed deal was refused. The error's own message has more detail, but only in English. */
export function sayDealError(t: Translator, error: unknown): string {
  if (!(error instanceof KlondikeError)) throw error;
  const { code, notice, message } = error;
  const key = code === 'too-large' ? 'error.tooLong' : code === 'bad-link' ? 'badLink' : 'error.unreadable';
  return spoken(sayNotice(t, notice ?? { key }), t.language.startsWith('en') && `(${message})`);
}
