// A deal and its rules as one short value for a URL, such as `1-3v3-s42-1kq9z0c`. See docs/formats.md.
import { DECK, type Card } from './cards.js';
import { isDay } from './day.js';
import type { Engine } from './engine.js';
import { KlondikeError, quote } from './errors.js';
import type { CardGame } from './game.js';
import { checkChallenge } from './goal-status.js';
import { NO_CHALLENGE, type Challenge } from './goal.js';
import { decodeMoves, encodeMoves } from './link-moves.js';
import { fingerprint } from './random.js';

/** A game that somebody has played, with the time that they claim for it. */
export interface PlayedGame<Game extends CardGame = CardGame> {
  readonly game: Game;
  readonly elapsedMs: number;
}

export interface LinkContents<Game extends CardGame> {
  /** The deal, before any move. */
  readonly game: Game;
  readonly day: string | null;
  readonly challenge: Challenge;
  /** The sender's game. Null unless the link holds moves. */
  readonly played: PlayedGame<Game> | null;
}

const NEWEST_VERSION = 3;
const LONGEST_PLAIN_LINK = 500;
/** With the address of a page, this still fits in a chat message of 2,000 characters. */
const LONGEST_LINK = 1500;

const DAY = String.raw`\d{4}-\d\d-\d\d`;
const LINK_PATTERN = new RegExp(
  [
    String.raw`^(?<body>(?:[a-z]+-)*(?:1|[23]-(?<day>${DAY})|3)-(?<ruleCode>[\da-z]+)`,
    String.raw`(?:-g(?<goalKind>cards|rank|score)(?<target>[\da-z]+))?`,
    String.raw`(?:-l(?<maxMoves>\d+))?`,
    String.raw`(?:-t(?<time>\d{1,15})-m(?<moves>[\dA-Za-z]+-[\da-z]+))?`,
    String.raw`-(?:s(?<seed>.+)|d(?<letters>[A-Za-z]+)))-(?<check>[\da-z]+)$`,
  ].join(''),
  's',
);
const LINK_START = new RegExp(
  String.raw`^(?:(?:1|[2-9]-${DAY})-[\da-z]+-[sd]|3(?:-${DAY})?-[\da-z]+-(?:g(?:cards|rank|score)|[lt]\d))`,
);
/** The largest time that the pattern reads. */
const LONGEST_TIME_MS = 10 ** 15 - 1;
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

/** The parts that only version 3 has. */
function extrasOf(game: CardGame, { goal, maxMoves }: Challenge, elapsedMs: number | undefined): string[] {
  const time = elapsedMs === undefined ? undefined : Math.min(Math.floor(elapsedMs), LONGEST_TIME_MS);
  return [
    goal !== 'win' && `g${goal.replace(':', '').replace('-', 'minus').toLowerCase()}`,
    maxMoves !== null && `l${maxMoves}`,
    time !== undefined && `t${time}-m${encodeMoves(game)}`,
  ].filter((part) => part !== false);
}

/**
 * Writes the oldest version that can hold the contents, so that older releases open as many links as they can.
 * With `elapsedMs`, the link also holds that time and the game's moves.
 */
export function linkTo<Game extends CardGame>(
  engine: Engine<Game>,
  game: Game,
  day: string | null = null,
  { challenge, elapsedMs }: { challenge?: Challenge | null; elapsedMs?: number } = {},
): string {
  const { seed, deal, rules, moveCount } = game;
  const letters = deal.split(' ').map((card) => CARD_LETTERS[DECK.indexOf(card as Card)]);
  const extras = extrasOf(game, challenge ?? NO_CHALLENGE, elapsedMs);
  const version = extras.length ? ['3', day] : day && day !== seed ? ['2', day] : ['1'];
  const name = engine.name !== UNNAMED_GAME && engine.name;
  const cards = seed ? `s${seed}` : `d${letters.join('')}`;
  const body = [name, ...version, engine.encodeRules(rules), ...extras, cards].filter(Boolean).join('-');
  const link = `${body}-${fingerprint(body)}`;
  if (link.length > LONGEST_LINK)
    throw new KlondikeError('too-large', `${moveCount} moves do not fit in a link`);
  return link;
}

export const looksLikeLink = (text: string): boolean => LINK_START.test(text.replace(LEADING_NAME, ''));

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

type Parts = Partial<Record<string, string>>;

function contentsOf<Game extends CardGame>(
  engine: Engine<Game>,
  rules: Game['rules'],
  { day, seed, letters, goalKind, target, maxMoves, time, moves }: Parts,
): LinkContents<Game> {
  const deal = letters?.replace(/./g, (letter) => `${DECK[CARD_LETTERS.indexOf(letter)]} `);
  const game = engine.start({ ...rules, seed, deal });
  const goal = target && `${goalKind}:${target.replace('minus', '-')}`;
  const end = moves ? decodeMoves(game, moves) : null;
  if (end === undefined) throw badLink('the link has a move that is not legal');
  return {
    game,
    day: day ?? null,
    challenge: checkChallenge(engine, game, { goal, maxMoves }),
    played: end && { game: end, elapsedMs: Number(time) },
  };
}

/** Throws a `bad-link` that names the fault if the link was cut short or changed. */
export function readLink<Game extends CardGame>(engine: Engine<Game>, link: string): LinkContents<Game> {
  const version = Number(/^(\d+)-/.exec(link.replace(LEADING_NAME, ''))?.[1]);
  const longest = version >= 3 ? LONGEST_LINK : LONGEST_PLAIN_LINK;
  if (link.length > longest) throw badLink(`the link is over ${longest} characters`);
  const name = gameOfLink(link) ?? engine.name;
  if (name !== engine.name) throw otherGamesLink(name, engine);
  if (version > NEWEST_VERSION) throw badLink(`the link ${quote(link)} needs a newer release`);

  const parts: Parts = LINK_PATTERN.exec(link)?.groups ?? {};
  const { body, day, ruleCode, check } = parts;
  const rules = body && check === fingerprint(body) && (!day || isDay(day)) && engine.decodeRules(ruleCode!);
  if (!rules) throw badLink(`the link ${quote(link)} is cut short or altered`);
  try {
    return contentsOf(engine, rules, parts);
  } catch (error) {
    throw error instanceof KlondikeError ? badLink(error.message) : error;
  }
}
