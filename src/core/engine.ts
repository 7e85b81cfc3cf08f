import { optionText } from './choices.js';
import { parseSeed, randomSeed, type Seed } from './deal.js';
import { badOption, KlondikeError, needObject } from './errors.js';
import type { CardGame, Setup } from './game.js';
import type { GoalRules } from './goal.js';

/** Which cards to deal. Each game extends these options with its rules. */
export interface DealOptions {
  readonly seed?: Seed | null;
  /**
   * An exact deal, in any form that `importDeal` reads. If `seed` names another deal, the seed is ignored.
   */
  readonly deal?: string | null;
}

/** What records, links and dealing need to know of a game. */
export interface Engine<Game extends CardGame = CardGame> {
  /** For example `klondike`. It is used in records, event names, CSS custom properties and storage keys. */
  readonly name: string;
  readonly ruleNames: readonly string[];
  /** Checks the rules in `options`, and returns every rule in the order of `ruleNames`. */
  parseRules(options: object): Game['rules'];
  /**
   * The rules that a deal's cards imply, such as the number of suits in Spider. It never throws for a text.
   */
  rulesShownBy?(deal: string): object;
  /** The rules as a few letters and digits, for a link. */
  encodeRules(rules: Game['rules']): string;
  /** Returns null for a text that `encodeRules` cannot have produced. */
  decodeRules(code: string): Game['rules'] | null;
  dealFromSeed(seed: Seed, rules: Game['rules']): string;
  /** Reads only the game's own notation, which is what a record holds. */
  parseDeal(text: string, rules: Game['rules']): string;
  /** Also reads a deal as people paste it, and the formats of other tools. */
  importDeal(text: string, rules: Game['rules']): string;
  /** Whether a text is meant as a deal, valid or not, rather than as a seed. */
  isDealText(text: string): boolean;
  /** Throws if a player who types this number would expect other cards than the seed gives. */
  checkTypedNumber?(number: string): void;
  start(options: DealOptions): Game;
  readonly goals: GoalRules<Game>;
}

const EMPTY_RULES = Object.freeze({});

/** The part of an engine for a game that has no rule to choose. Links store the code `0`, so it must not change. */
export const NO_RULES = {
  ruleNames: [],
  parseRules: () => EMPTY_RULES,
  encodeRules: () => '0',
  decodeRules: (code: string) => (code === '0' ? EMPTY_RULES : null),
};

/**
 * Reads the rules in `options`. A rule that is left out is taken from `options.deal`, if the cards imply it.
 */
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

/** A text that identifies a set of rules. Statistics are stored under it, so its form must not change. */
export const rulesKey = (rules: object): string => Object.values(rules).flat().join(' ');

/** The reverse of `rulesKey`. Only the last rule may be a list. Null for rules that this release does not have. */
export function rulesOfKey(engine: Engine, key: string): object | null {
  const words = key.split(' ');
  const given = engine.ruleNames.map((name, index, { length }) => [
    name,
    index === length - 1 ? words.slice(index).join(' ') : words[index],
  ]);
  try {
    const rules = engine.parseRules(Object.fromEntries(given) as object);
    return rulesKey(rules) === key ? rules : null;
  } catch (error) {
    if (error instanceof KlondikeError) return null;
    throw error;
  }
}

/** A copy that the caller may change. */
export function copyOfRules<Rules extends object>(rules: Rules): Rules {
  const copy = (value: unknown): unknown => (Array.isArray(value) ? [...(value as unknown[])] : value);
  return Object.fromEntries(Object.entries(rules).map(([name, value]) => [name, copy(value)])) as Rules;
}

/**
 * Checks that a value is a game of this engine. It does not use `instanceof`, because a host page may load
 * the engine twice: as a script and as a module.
 */
export function checkGame<Game extends CardGame>({ name }: Engine<Game>, game: Game): Game {
  if (typeof game?.toRecord !== 'function' || !game.position) throw badOption('game', 'a Game', game);
  const { format } = game.toRecord();
  if (format !== name) throw new KlondikeError('bad-option', `game must be of ${name}, not of ${format}`);
  return game;
}
