// Parses the text that a player types or pastes to choose a deal. The `seed` attribute is never parsed this way.
import { badDeal, parseSeed } from './deal.js';
import { dayNamed, DEAL_WORDS, inAscii, ISOLATES, partsOfName, type HeaderList } from './deal-names.js';
import type { Difficulty } from './difficulty.js';
import type { Engine } from './engine.js';
import { limitText, MAX_SEED_LENGTH } from './limits.js';
import { linkInAddress, looksLikeLink, readLink } from './link.js';

export type TypedDeal =
  | { readonly seed: string; readonly difficulty?: Difficulty }
  | { readonly deal: string }
  | { readonly link: string };

// The next two patterns match the text to keep. A pattern for the trailing characters to remove would be retried at
// every position, which is slow.
const SEEN = /[^\s\p{Cf}](?:.*[^\s\p{Cf}])?/su;
/** Leaves out the quotes, brackets and punctuation that a sentence puts around a number or an address. */
const WITHIN_MARKS = /[^"'(<«“„‘](?:.*[^"')>»”“’.,!?。])?/s;
/** Also matches a bare query string, because a browser may show an address without its scheme. */
const ADDRESS = /\b(?:https?|file):\/\/\S+|\?[\w-]+=\S+/;
/** Matches whole numbers such as `42`, `12,345` or `1,23,456`, but not `1.5`. */
const NUMBER = /^(-?\d+|\d{1,3}(?:[,.'’ ٬]\d{2,3})*[,.'’ ٬]\d{3})$/;
/** A name at the end of a sentence. The word after the number may be a difficulty in any language. */
const NAME_AT_END = new RegExp(`(?:^|\\P{L})(?:${DEAL_WORDS}) ?(#?\\d[\\d\\p{P} ]*)(?: \\p{L}+)?$`, 'iu');

const partOf = (text: string, pattern: RegExp) => pattern.exec(text)?.[0] ?? '';

/** The number or date that a text means, as in `Game #617`, `ms617` or `Try deal 42-1!`. */
function numberIn(text: string, game: string): string | undefined {
  const plain = partOf(inAscii(text).replace(/\p{Cf}/gu, ''), WITHIN_MARKS);
  const words = `${DEAL_WORDS}|${game.replaceAll('-', '[- ]')}|solitaire|microsoft|windows|ms|seed|number|no|nr`;
  const label = new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})(?:[.-]| ?:| - )?|#`, 'giu');
  for (const part of [plain, NAME_AT_END.exec(plain)?.[1] ?? '']) {
    const bare = partOf(part.replace(label, '').trim(), WITHIN_MARKS);
    if (NUMBER.test(bare)) return bare.replace(/[^\d-]/g, '').replace(/^0+(?=\d)/, '');
    // Accept a date, or a number with the suffix that `winnable` adds, such as `42-1`.
    if (/^\d[\d-]*$/.test(bare)) return bare;
  }
  return undefined;
}

function readName(engine: Engine, text: string, headers: HeaderList): TypedDeal | undefined {
  // The patterns below are slow on a long text, and no name is much longer than its seed.
  if (text.length > 3 * MAX_SEED_LENGTH) return undefined;
  const { name, seed: shown, difficulty } = partsOfName(text, headers);
  // `Deal 042` and `Deal cup-2` are names that the header writes, but `Deal #42` and `Deal no. 42` are not.
  const exact = /^[\d-]+$|^(?!no\.? ?\d|number ).*\p{L}/u.test(shown ?? '')
    ? shown
    : dayNamed(name, headers[0].language);
  const number = exact ? undefined : numberIn(name, engine.name);
  if (number && /^-?\d+$/.test(number)) engine.checkTypedNumber?.(number);
  const seed = parseSeed(exact ?? number ?? shown);
  return seed ? { seed, ...(difficulty && { difficulty }) } : undefined;
}

function linkIn(text: string, { name }: Engine): string | undefined {
  const address = partOf(partOf(text, ADDRESS), WITHIN_MARKS);
  if (address) return linkInAddress(address, name);
  return looksLikeLink(text) ? text : undefined;
}

/** Throws if the text does not describe a deal. */
export function readTypedDeal(engine: Engine, rules: object, pasted: string, headers: HeaderList): TypedDeal {
  limitText('the text', pasted);
  const typed = pasted.replace(ISOLATES, '');
  const text = partOf(typed, SEEN).replace(/[\r\n]+/g, ' ');
  const link = linkIn(text, engine);
  if (link) {
    readLink(engine, link);
    return { link };
  }

  // Use the original text here, because its line breaks can show the order of the cards.
  if (engine.isDealText(typed)) {
    return { deal: engine.importDeal(typed, { ...rules, ...engine.rulesShownBy?.(typed) }) };
  }
  if (ADDRESS.test(text)) throw badDeal('there is no deal in that address', { key: 'error.noDeal' });

  // An invitation without a link has the name on its last line.
  const lastLine = typed.trim().split('\n').at(-1)!;
  const isInvitation = lastLine.length < text.length && partsOfName(lastLine, headers).seed;
  return readName(engine, isInvitation ? lastLine : text, headers) ?? { seed: parseSeed(text) };
}
