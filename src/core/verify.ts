import { rulesAmong, type DealOptions, type Engine } from './engine.js';
import { badOption, KlondikeError, needObject, quote } from './errors.js';
import type { CardGame, Status } from './game.js';
import { checkChallenge, progressOf, type GoalStatus } from './goal-status.js';
import { isChallenge, parseChallenge, type ChallengeOptions } from './goal.js';
import { readRecord, replay, type CheckedRecord } from './record.js';

export interface Verification<Rules> {
  status: Status;
  /** At `elapsedMs`, which is the record's own claim. */
  score: number | null;
  moveCount: number;
  seed: string | null;
  deal: string;
  rules: Rules;
  elapsedMs: number;
  /** For an ordinary game, the goal is to win. */
  goalStatus: GoalStatus;
}

type Expected = DealOptions & ChallengeOptions;

export function verifyRecord<Game extends CardGame>(
  engine: Engine<Game>,
  record: unknown,
  expected?: Expected,
): Verification<Game['rules']> {
  const checked = readRecord(engine, record);
  if (expected !== undefined) checkExpected(engine, checked, expected);
  const game = replay(engine, checked);
  const { status, moveCount, seed, deal, rules } = game;
  const { elapsedMs } = checked;
  const challenge = expected ? checkChallenge(engine, game, expected) : checked.challenge;
  const goalStatus = progressOf(engine, game, challenge).status;
  return { status, score: game.scoreAt(elapsedMs), moveCount, seed, deal, rules, elapsedMs, goalStatus };
}

const isNamed = <T>(option: T): option is NonNullable<T> => option !== undefined && option !== null;

const valueIn = (options: object, name: string): unknown => Reflect.get(options, name);

const mismatch = (name: string, found: unknown, wanted: unknown) =>
  new KlondikeError('mismatch', `the record's ${name} is ${quote(found)}, not ${quote(wanted)}`);

/** Refuses mistakes in `expected`, such as a misspelt key, that would silently skip a check. */
function checkNames({ ruleNames }: Engine, expected: Expected): void {
  needObject('expected', expected);
  const kind = Object.prototype.toString.call(expected).slice('[object '.length, -1);
  if (kind !== 'Object')
    throw new KlondikeError('bad-option', `expected must be a plain object, not a ${kind}`);

  const names = ['seed', 'deal', ...ruleNames, 'goal', 'maxMoves'];
  const stranger = Object.keys(expected).find((name) => !names.includes(name));
  if (stranger) throw badOption('a key of expected', `one of ${names.join(', ')}`, stranger);

  // A game from an exact deal has a null seed, so either of the two may stand for the other.
  const namesCards = isNamed(expected.seed) || isNamed(expected.deal);
  // A challenge with no limit has a null `maxMoves`.
  const mayBeBlank = [
    ...(namesCards ? ['seed', 'deal'] : []),
    ...(expected.maxMoves === null ? ['maxMoves'] : []),
  ];
  const blank = names.find(
    (name) => name in expected && !mayBeBlank.includes(name) && !isNamed(valueIn(expected, name)),
  );
  if (blank) throw badOption(`the expected ${blank}`, 'given or left out', valueIn(expected, blank));
}

function checkExpected(engine: Engine, record: CheckedRecord<object>, expected: Expected): void {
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
  // A record that names no goal is judged by the expected goal, because its moves are the whole proof.
  if (!isChallenge(record.challenge)) return;
  const challenge = parseChallenge(expected);
  for (const name of ['goal', 'maxMoves'] as const) {
    if (record.challenge[name] !== challenge[name])
      throw mismatch(name, record.challenge[name], challenge[name]);
  }
}
