import { dealFromSeed, parseDeal, parseSeed } from './deal.js';
import { isObject, KlondikeError, quote } from '../../../core/errors.js';
import { limitText } from '../../../core/limits.js';
import { splitMoves } from './moves.js';
import { parseRules, type RuleOptions, type Rules } from './rules.js';
import { checkElapsed } from './scoring.js';

export const RECORD_VERSION = 1;

/** A whole game as plain JSON. */
export interface GameRecord {
  format: 'klondike';
  version: typeof RECORD_VERSION;
  seed: string | null;
  deal: string;
  rules: Rules;
  moves: string[];
  elapsedMs: number;
}

/** What a reader takes: a record, one with only what is needed, or the JSON text of either. */
export type RecordInput =
  | string
  | {
      format: string;
      version: number;
      seed?: string | number | null;
      deal?: string | null;
      rules?: RuleOptions;
      moves: readonly string[] | string;
      elapsedMs?: number;
    };

/** A record that is sound but for its moves, which only a replay can judge. */
export interface CheckedRecord extends Pick<GameRecord, 'seed' | 'deal' | 'rules' | 'elapsedMs'> {
  moves: readonly unknown[];
  /** Every key as it was given, for readers that know more of them. */
  fields: Record<string, unknown>;
}

const badRecord = (cause: string) => new KlondikeError('bad-record', cause);

export function readRecord(input: unknown): CheckedRecord {
  const fields = typeof input === 'string' ? parseJson(input) : input;
  if (!isObject(fields)) throw badRecord(`a record is an object, not ${quote(fields)}`);
  const { format, version, rules = {} } = fields;
  if (format !== 'klondike') throw badRecord(`a record's format is "klondike", not ${quote(format)}`);
  if (version !== RECORD_VERSION) {
    const isNewer = typeof version === 'number' && version > RECORD_VERSION;
    const fault = isNewer ? 'needs a newer release' : 'is not known';
    throw badRecord(`record version ${quote(version)} ${fault}; this one reads version ${RECORD_VERSION}`);
  }
  if (!isObject(rules)) throw badRecord(`a record's rules are an object, not ${quote(rules)}`);

  try {
    const moves = splitMoves(fields.moves);
    const elapsedMs = checkElapsed(fields.elapsedMs ?? 0);
    return { ...readDeal(fields), rules: parseRules(rules), moves, elapsedMs, fields };
  } catch (error) {
    throw error instanceof KlondikeError && error.code === 'bad-option' ? badRecord(error.message) : error;
  }
}

function readDeal(fields: Record<string, unknown>): Pick<GameRecord, 'seed' | 'deal'> {
  const seed = parseSeed(fields.seed) || null;
  const seedDeal = seed && dealFromSeed(seed);
  const deal = fields.deal ? parseDeal(fields.deal as string) : seedDeal;
  if (!deal) throw badRecord('a record needs a seed or a deal');
  if (seedDeal && seedDeal !== deal) {
    throw new KlondikeError('mismatch', `the record's deal is not that of its seed, ${quote(seed)}`);
  }
  return { seed, deal };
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
