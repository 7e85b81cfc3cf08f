// A deal and its rules as one short value for a URL, such as `1-3v3-s42-1kq9z0c`. See docs/formats.md.
import { DECK, type Card } from './cards.js';
import { isDay } from './day.js';
import type { Engine } from './engine.js';
import { KlondikeError, quote } from './errors.js';
import type { CardGame } from './game.js';
import { fingerprint } from './random.js';

const LONGEST_LINK = 500;
const NEWEST_VERSION = 2;
const LINK_PATTERN =
  /^((?:[a-z]+-)*(?:1|2-(\d{4}-\d\d-\d\d))-([\da-z]+)-(?:s(.+)|d([A-Za-z]+)))-([\da-z]+)$/s;
const CARD_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/**
 * A link begins with the name of its game. Klondike's links have no name, because they are older than the
 * other games.
 */
const UNNAMED_GAME = 'klondike';
/** The pattern of a game's name. It has no digit, so the first digit of a link is always the version. */
export const GAME_NAME = '[a-z]{1,20}(?:-[a-z]{1,20}){0,4}';
const LEADING_NAME = new RegExp(`^(${GAME_NAME})-(?=\\d)`);

const badLink = (cause: string) => new KlondikeError('bad-link', cause);

export const otherGamesLink = (game: string, { name }: Engine) =>
  new KlondikeError('bad-link', `the link is for ${game}, not ${name}`, { key: 'otherLink' });

/** Version 2 only adds the day of a daily deal, so it is used only when the seed is not that day. */
export function linkTo<Game extends CardGame>(
  engine: Engine<Game>,
  game: Game,
  day: string | null = null,
): string {
  const { seed, deal, rules } = game;
  const letters = deal.split(' ').map((card) => CARD_LETTERS[DECK.indexOf(card as Card)]);
  const version = day && day !== seed ? `2-${day}` : '1';
  const name = engine.name === UNNAMED_GAME ? '' : `${engine.name}-`;
  const body = `${name}${version}-${engine.encodeRules(rules)}-${seed ? `s${seed}` : `d${letters.join('')}`}`;
  return `${body}-${fingerprint(body)}`;
}

export const looksLikeLink = (text: string): boolean =>
  /^(1|[2-9]-\d{4}-\d\d-\d\d)-[\da-z]+-[sd]/.test(text.replace(LEADING_NAME, ''));

/** The name of the game that a link is for. Undefined if the text is not a link. */
export const gameOfLink = (link: string): string | undefined =>
  looksLikeLink(link) ? (LEADING_NAME.exec(link)?.[1] ?? UNNAMED_GAME) : undefined;

/**
 * Finds a link in any query parameter of a URL. If there are several, prefers the link for the game `name`.
 */
export function linkInAddress(address: string, name: string): string | undefined {
  const links = [...new URLSearchParams(/\?([^#]*)/.exec(address)?.[1]).values()].filter(looksLikeLink);
  return links.find((link) => gameOfLink(link) === name) ?? links[0];
}

/** Throws an error that names the fault if the link was cut short or changed. */
export function readLink<Game extends CardGame>(
  engine: Engine<Game>,
  link: string,
): { game: Game; day: string | null } {
  if (link.length > LONGEST_LINK) throw badLink(`the link is over ${LONGEST_LINK} characters`);
  const name = gameOfLink(link) ?? engine.name;
  if (name !== engine.name) throw otherGamesLink(name, engine);
  const version = Number(/^(\d+)-/.exec(link.replace(LEADING_NAME, ''))?.[1]);
  if (version > NEWEST_VERSION) throw badLink(`the link ${quote(link)} needs a newer release`);
  const [, body, day, ruleCode, seed, letters, check] = LINK_PATTERN.exec(link) ?? [];
  const rules = body && check === fingerprint(body) && (!day || isDay(day)) && engine.decodeRules(ruleCode);
  if (!rules) throw badLink(`the link ${quote(link)} is cut short or altered`);
  const deal = letters?.replace(/./g, (letter) => `${DECK[CARD_LETTERS.indexOf(letter)]} `);
  return { game: engine.start({ ...rules, seed, deal }), day: day ?? null };
}
