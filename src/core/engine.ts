import { optionText } from './choices.js';
import { parseSeed, randomSeed, type Seed } from './deal.js';
import { badOption, KlondikeError, needObject } from './errors.js';
import type { CardGame, Setup } from './game.js';

/** Which cards to deal. A game's own options add its rules. */
export interface DealOptions {
  readonly seed?: Seed | null;
  /** An exact deal, in any form that `importDeal` reads. It wins over a seed that names another. */
  readonly deal?: string | null;
}

/** What records, links and dealing need to know of a game. */
export interface Engine<Game extends CardGame = CardGame> {
  /** Such as `klondike`. The record's format, the events, the custom properties and storage take it. */
  readonly name: string;
  readonly ruleNames: readonly string[];
  /** Checks the rules among `options`, and gives them all in the order of `ruleNames`. */
  parseRules(options: object): Game['rules'];
  /** The rules that the cards of a deal settle, where they are not given. It never throws for a text. */
  rulesShownBy?(deal: string): object;
  /** The rules as a few letters and digits, for a link. */
  encodeRules(rules: Game['rules']): string;
  /** Null for a text that `encodeRules` cannot have given. */
  decodeRules(code: string): Game['rules'] | null;
  dealFromSeed(seed: Seed, rules: Game['rules']): string;
  /** Reads the game's own notation alone, as a record has it. */
  parseDeal(text: string, rules: Game['rules']): string;
  /** Reads that too as people paste it, and the formats of other tools. */
  importDeal(text: string, rules: Game['rules']): string;
  /** Whether a text is meant for `importDeal`, sound or not, and so is no seed. */
  isDealText(text: string): boolean;
  start(options: DealOptions): Game;
}

/** The rules among `options`, with those that they leave to their `deal`. */
export function rulesAmong<Game extends CardGame>(engine: Engine<Game>, options: DealOptions): Game['rules'] {
  const { deal } = options;
  const shown = Object.entries((deal && typeof deal === 'string' && engine.rulesShownBy?.(deal)) || {});
  const isLeftOut = ([name]: [string, unknown]) => !optionText(name, Reflect.get(options, name));
  return engine.parseRules({ ...options, ...Object.fromEntries(shown.filter(isLeftOut)) });
}

/** Checks the options for a new game. With no seed or deal, the seed is random. */
export function parseSetup<Game extends CardGame>(
  engine: Engine<Game>,
  options: DealOptions,
): Setup<Game['rules']> {
  needObject('options', options);
  const rules = rulesAmong(engine, options);
  const exactDeal = (options.deal ?? '') === '' ? null : engine.importDeal(options.deal!, rules);
  const seed = parseSeed(options.seed) || randomSeed();
  const seedDeal = engine.dealFromSeed(seed, rules);
  const deal = exactDeal ?? seedDeal;
  return { rules, seed: deal === seedDeal ? seed : null, deal };
}

/** Equal for equal rules. Statistics are stored under it, so its form is fixed. */
export const rulesKey = (rules: object): string => Object.values(rules).flat().join(' ');

/** A copy that its receiver may change. */
export function copyOfRules<Rules extends object>(rules: Rules): Rules {
  const copy = (value: unknown): unknown => (Array.isArray(value) ? [...(value as unknown[])] : value);
  return Object.fromEntries(Object.entries(rules).map(([name, value]) => [name, copy(value)])) as Rules;
}

/** By shape, as a page may hold two copies of the engine: the script's and a module's. */
export function checkGame<Game extends CardGame>({ name }: Engine<Game>, game: Game): Game {
  if (typeof game?.toRecord !== 'function' || !game.position) throw badOption('game', 'a Game', game);
  const { format } = game.toRecord();
  if (format !== name) throw new KlondikeError('bad-option', `game must be of ${name}, not of ${format}`);
  return game;
}
