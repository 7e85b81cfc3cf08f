import { rulesAmong, type DealOptions, type Engine } from './engine.js';
import { badOption, KlondikeError, needObject, quote } from './errors.js';
import type { CardGame, Setup, Status } from './game.js';
import { readRecord, replay } from './record.js';

export interface Verification<Rules> {
  status: Status;
  /** At `elapsedMs`, which is the record's own claim. */
  score: number | null;
  moveCount: number;
  seed: string | null;
  deal: string;
  rules: Rules;
  elapsedMs: number;
}

export function verifyRecord<Game extends CardGame>(
  engine: Engine<Game>,
  record: unknown,
  expected?: DealOptions,
): Verification<Game['rules']> {
  const checked = readRecord(engine, record);
  if (expected !== undefined) checkExpected(engine, checked, expected);
  const game = replay(engine, checked);
  const { status, moveCount, seed, deal, rules } = game;
  const { elapsedMs } = checked;
  return { status, score: game.scoreAt(elapsedMs), moveCount, seed, deal, rules, elapsedMs };
}

const isNamed = <T>(option: T): option is NonNullable<T> => option !== undefined && option !== null;

const valueIn = (options: object, name: string): unknown => Reflect.get(options, name);

const mismatch = (name: string, found: unknown, wanted: unknown) =>
  new KlondikeError('mismatch', `the record's ${name} is ${quote(found)}, not ${quote(wanted)}`);

/** Refuses mistakes in `expected`, such as a misspelt key, that would silently skip a check. */
function checkNames({ ruleNames }: Engine, expected: DealOptions): void {
  needObject('expected', expected);
  const kind = Object.prototype.toString.call(expected).slice('[object '.length, -1);
  if (kind !== 'Object')
    throw new KlondikeError('bad-option', `expected must be a plain object, not a ${kind}`);

  const names = ['seed', 'deal', ...ruleNames];
  const stranger = Object.keys(expected).find((name) => !names.includes(name));
  if (stranger) throw badOption('a key of expected', `one of ${names.join(', ')}`, stranger);

  // A game from an exact deal has a null seed, so either of the two may stand for the other.
  const namesCards = isNamed(expected.seed) || isNamed(expected.deal);
  const blank = (namesCards ? ruleNames : names).find(
    (name) => name in expected && !isNamed(valueIn(expected, name)),
  );
  if (blank) throw badOption(`the expected ${blank}`, 'given or left out', valueIn(expected, blank));
}

function checkExpected(engine: Engine, record: Setup<object>, expected: DealOptions): void {
  checkNames(engine, expected);
  const { seed, deal } = expected;
  if (isNamed(seed) && engine.dealFromSeed(seed, record.rules) !== record.deal) {
    throw mismatch('seed', record.seed, seed);
  }
  if (isNamed(deal) && engine.parseDeal(deal, record.rules) !== record.deal) {
    throw mismatch('deal', record.deal, deal);
  }
  const rules = rulesAmong(engine, expected);
  for (const name of engine.ruleNames) {
    const [found, wanted] = [String(valueIn(record.rules, name)), String(valueIn(rules, name))];
    if (found !== wanted) throw mismatch(name, found, wanted);
  }
}
