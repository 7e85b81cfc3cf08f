import { parseSeed } from './deal.js';
import { copyOfRules, rulesAmong, type Engine } from './engine.js';
import { isObject, KlondikeError, quote } from './errors.js';
import { playAll, type CardGame, type Setup } from './game.js';
import { checkChallenge } from './goal-status.js';
import { isChallenge, parseChallenge, type Challenge } from './goal.js';
import { checkElapsed, limitText } from './limits.js';
import { splitMoves } from './notation.js';

const PLAIN_VERSION = 1;
/** Only a challenge has this version, so that an older release refuses it instead of dropping its goal. */
const CHALLENGE_VERSION = 2;

/** A whole game as plain JSON. */
export interface GameRecord<Rules = object, Format extends string = string> {
  format: Format;
  version: typeof PLAIN_VERSION | typeof CHALLENGE_VERSION;
  seed: string | null;
  deal: string;
  rules: Rules;
  moves: string[];
  elapsedMs: number;
  /** Only the record of a challenge has `goal` and `maxMoves`. */
  goal?: string;
  maxMoves?: number | null;
}

/** A record to read: a whole record, a record with only the required fields, or the JSON text of either. */
export type RecordInput<RuleOptions = object> =
  | string
  | {
      format: string;
      version: number;
      seed?: string | number | null;
      deal?: string | null;
      rules?: RuleOptions;
      moves: readonly string[] | string;
      elapsedMs?: number;
      goal?: string | null;
      maxMoves?: number | null;
    };

/** A record that has been checked, except for its moves. Only a replay can check the moves. */
export interface CheckedRecord<Rules> extends Setup<Rules> {
  readonly moves: readonly unknown[];
  readonly elapsedMs: number;
  /** `NO_CHALLENGE` for an ordinary game. */
  readonly challenge: Challenge;
  /** All the fields as they were given, for callers that read extra fields. */
  readonly fields: Record<string, unknown>;
}

export function writeRecord<Rules extends object, Format extends string>(
  format: Format,
  { seed, deal, rules, moves }: CardGame<Rules>,
  elapsedMs: number,
): GameRecord<Rules, Format> {
  return {
    format,
    version: PLAIN_VERSION,
    seed,
    deal,
    rules: copyOfRules(rules),
    moves: [...moves],
    elapsedMs: checkElapsed(elapsedMs),
  };
}

/** Adds the goal and the move limit to a record. The record of an ordinary game stays as it is. */
export const withChallenge = <Written extends GameRecord>(record: Written, challenge: Challenge): Written =>
  isChallenge(challenge)
    ? { ...record, version: CHALLENGE_VERSION, goal: challenge.goal, maxMoves: challenge.maxMoves }
    : record;

const badRecord = (cause: string) => new KlondikeError('bad-record', cause);

export function readRecord<Game extends CardGame>(
  engine: Engine<Game>,
  input: unknown,
): CheckedRecord<Game['rules']> {
  const fields = typeof input === 'string' ? parseJson(input) : input;
  if (!isObject(fields)) throw badRecord(`a record is an object, not ${quote(fields)}`);
  const { format, version, rules = {} } = fields;
  if (format !== engine.name) throw badRecord(`a record's format is "${engine.name}", not ${quote(format)}`);
  if (version !== PLAIN_VERSION && version !== CHALLENGE_VERSION) {
    const isNewer = typeof version === 'number' && version > CHALLENGE_VERSION;
    const fault = isNewer ? 'needs a newer release' : 'is not known';
    throw badRecord(
      `record version ${quote(version)} ${fault}; this one reads versions ${PLAIN_VERSION} and ${CHALLENGE_VERSION}`,
    );
  }
  if (!isObject(rules)) throw badRecord(`a record's rules are an object, not ${quote(rules)}`);

  try {
    const moves = splitMoves(fields.moves);
    const elapsedMs = checkElapsed(fields.elapsedMs ?? 0);
    const setup = readSetup(engine, fields, rulesAmong(engine, { ...rules, deal: fields.deal as string }));
    const challenge = parseChallenge(fields);
    if (isChallenge(challenge))
      checkChallenge(engine, engine.start({ ...setup.rules, deal: setup.deal }), challenge);
    return { ...setup, moves, elapsedMs, challenge, fields };
  } catch (error) {
    throw error instanceof KlondikeError && error.code === 'bad-option' ? badRecord(error.message) : error;
  }
}

export const replay = <Game extends CardGame>(
  engine: Engine<Game>,
  { seed, deal, rules, moves }: CheckedRecord<Game['rules']>,
): Game => playAll(engine.start({ ...rules, seed, deal }), moves);

function readSetup<Game extends CardGame>(
  engine: Engine<Game>,
  fields: Record<string, unknown>,
  rules: Game['rules'],
): Setup<Game['rules']> {
  const seed = parseSeed(fields.seed) || null;
  const seedDeal = seed && engine.dealFromSeed(seed, rules);
  const deal = fields.deal ? engine.parseDeal(fields.deal as string, rules) : seedDeal;
  if (!deal) throw badRecord('a record needs a seed or a deal');
  if (seedDeal && seedDeal !== deal) {
    throw new KlondikeError('mismatch', `the record's deal is not that of its seed, ${quote(seed)}`);
  }
  return { seed, deal, rules };
}

function parseJson(text: string): unknown {
  limitText('the record', text);
  try {
    // Trimming also drops a byte-order mark.
    return JSON.parse(text.trim());
  } catch (error) {
    throw badRecord(`the record is not JSON: ${(error as Error).message}`);
  }
}
