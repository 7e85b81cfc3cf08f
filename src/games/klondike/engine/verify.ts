import { dealFromSeed, parseDeal } from './deal.js';
import { badOption, KlondikeError, needObject, quote } from '../../../core/errors.js';
import { replay, type GameOptions, type Status } from './game.js';
import { readRecord, type CheckedRecord, type RecordInput } from './record.js';
import { parseRules, RULE_NAMES, type Rules } from './rules.js';

export interface Verification {
  status: Status;
  /** At `elapsedMs`, which is the record's own claim. */
  score: number | null;
  moveCount: number;
  seed: string | null;
  deal: string;
  rules: Rules;
  elapsedMs: number;
}

const OPTION_NAMES: readonly string[] = ['seed', 'deal', ...RULE_NAMES];

/** Replays a record and says how it ends. Whatever `expected` names must match. */
export function verify(record: RecordInput, expected: GameOptions = {}): Verification {
  const checked = readRecord(record);
  checkExpected(checked, expected);
  const game = replay(checked);
  const { status, moveCount, seed, deal, rules } = game;
  const { elapsedMs } = checked;
  return { status, score: game.scoreAt(elapsedMs), moveCount, seed, deal, rules, elapsedMs };
}

const isNamed = <T>(option: T): option is NonNullable<T> => option !== undefined && option !== null;

function checkExpected(record: CheckedRecord, expected: GameOptions): void {
  needObject('expected', expected);
  // A misspelt name would otherwise switch its check off without a word.
  const stranger = Object.keys(expected).find((name) => !OPTION_NAMES.includes(name));
  if (stranger) throw badOption('a key of expected', `one of ${OPTION_NAMES.join(', ')}`, stranger);

  const mismatch = (name: string, found: unknown, wanted: unknown) =>
    new KlondikeError('mismatch', `the record's ${name} is ${quote(found)}, not ${quote(wanted)}`);

  const { seed, deal } = expected;
  if (isNamed(seed) && dealFromSeed(seed) !== record.deal) throw mismatch('seed', record.seed, seed);
  if (isNamed(deal) && parseDeal(deal) !== record.deal) throw mismatch('deal', record.deal, deal);
  const rules = parseRules(expected);
  for (const name of RULE_NAMES) {
    const [found, wanted] = [String(record.rules[name]), String(rules[name])];
    if (isNamed(expected[name]) && found !== wanted) throw mismatch(name, found, wanted);
  }
}
