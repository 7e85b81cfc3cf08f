// Makes a challenge from a seed. Its difficulty is the share of casual games that meet the goal within the limit.
import { DIFFICULTY_LEVELS, type Difficulty, type DifficultyLevel } from '../difficulty.js';
import type { Engine } from '../engine.js';
import { KlondikeError, quote } from '../errors.js';
import type { CardGame } from '../game.js';
import { goalText } from '../goal.js';
import { seededRandom } from '../random.js';
import type { Work } from '../slices.js';
import type { FoundChallenge } from '../solver.js';
import { nthSeed } from '../winnable.js';
import { beamSearch, NARROW_BEAM } from './beam.js';
import { CASUAL_GAMES, casualGame, casualSuccesses } from './casual-player.js';
import { goalKindsOf, proposeGoal } from './propose.js';
import { passesDeadEnd, taskOf, type Tactics, type Task } from './tactics.js';

/** How many of the `CASUAL_GAMES` should meet the goal within the limit, and how many may. */
const SUCCESSES: Record<DifficultyLevel, { wanted: number; fewest: number; most: number }> = {
  easy: { wanted: 18, fewest: 18, most: 20 },
  medium: { wanted: 12, fewest: 10, most: 15 },
  hard: { wanted: 4, fewest: 2, most: 6 },
  expert: { wanted: 0, fewest: 0, most: 0 },
};

/** The kind of goal changes after this many seeds, in case it does not suit the rules. */
const SEEDS_FOR_EACH_KIND = 8;
/** The longer the search takes, the less exact a challenge need be: one more point of `fault` for this many nodes. */
const NODES_FOR_EACH_FAULT = 1500;
/** After this many nodes, the search settles for the challenge that is closest to the wanted difficulty and length. */
const PATIENCE = 15_000;
const MAX_NODES = 150_000;

interface Limit<Game> {
  readonly maxMoves: number;
  /** A game that meets the goal within the limit. */
  readonly proof: Game;
  /** The casual games that do so. */
  readonly successes: number;
}

const withSpare = (moveCount: number, movesForEachSpare: number) =>
  moveCount + Math.ceil(moveCount / movesForEachSpare);

/** The limit lies a little above the search's line, and below the best casual game if it can. */
function* expertLimit<Game extends CardGame>(
  task: Task<Game>,
  start: Game,
  cutOff: number,
): Work<Limit<Game> | undefined> {
  const searched = yield* beamSearch(task, start, { ...NARROW_BEAM, maxMoves: cutOff });
  if (typeof searched === 'string') return yield* casualLimit(task, start, cutOff, 'hard');
  const generous = withSpare(searched.moveCount, 10);
  const ends = yield* casualSuccesses(task, start, generous + 1);
  const maxMoves = Math.max(
    searched.moveCount + 1,
    Math.min(generous, (ends.at(0)?.moveCount ?? Infinity) - 2),
  );
  const successes = ends.filter(({ moveCount }) => moveCount <= maxMoves);
  return { maxMoves, proof: successes.at(0) ?? searched, successes: successes.length };
}

/** The limit is the length of the slowest casual game that should still meet the goal. */
function* casualLimit<Game extends CardGame>(
  task: Task<Game>,
  start: Game,
  cutOff: number,
  level: DifficultyLevel,
): Work<Limit<Game> | undefined> {
  const { wanted, fewest } = SUCCESSES[level];
  const ends = yield* casualSuccesses(task, start, cutOff, CASUAL_GAMES - fewest);
  if (!ends.length) return undefined;
  const isTooHard = ends.length < fewest && level !== 'hard';
  const moveCount = isTooHard ? cutOff : ends[Math.min(wanted, ends.length) - 1].moveCount;
  // An easy challenge forgives a few wasted moves too.
  const maxMoves = level === 'easy' ? withSpare(moveCount, 6) : moveCount;
  return { maxMoves, proof: ends[0], successes: ends.filter((end) => end.moveCount <= maxMoves).length };
}

const outside = (value: number, lowest: number, highest: number) =>
  Math.max(0, lowest - value, value - highest);

/** Passes on the nodes of some work, and reports each of them to `count`. */
function* counted<Result>(work: Work<Result>, count: (nodes: number) => void): Work<Result> {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    count(value);
    yield value;
  }
}

/** Tries `seed`, `seed-1`, `seed-2` … until a challenge has the difficulty and the length, or has come nearest. */
export function* firstChallenge<Game extends CardGame>(
  engine: Engine<Game>,
  tactics: Tactics<Game>,
  { seed, rules, difficulty }: { seed: string; rules: Game['rules']; difficulty: Difficulty },
): Work<FoundChallenge> {
  const random = seededRandom(`challenge ${engine.name} ${difficulty} ${seed}`);
  const level = difficulty === 'any' ? DIFFICULTY_LEVELS[random(DIFFICULTY_LEVELS.length)] : difficulty;
  const [shortest, longest] = tactics.lengths;
  const firstDeal = engine.start({ ...rules, seed });
  const kinds = tactics.goalKinds?.(firstDeal) ?? goalKindsOf(engine, firstDeal);
  const firstKind = random(kinds.length);
  const lowestLimit = level === 'easy' ? (tactics.easyLimit?.(firstDeal) ?? 0) : 0;

  /** A `fault` of 0 is a challenge that has both the difficulty and the length. */
  function* attempt(tries: number): Work<{ found: FoundChallenge; fault: number } | undefined> {
    const start = engine.start({ ...rules, seed: nthSeed(seed, tries) });
    const kind = kinds[(firstKind + Math.floor(tries / SEEDS_FOR_EACH_KIND)) % kinds.length];
    const pilot = yield* casualGame(taskOf(engine, tactics, start, { kind: 'win' }), start, 2 * longest, 0);
    const proposal = proposeGoal(engine, start, pilot, kind, shortest + random(longest - shortest));
    if (!proposal) return undefined;

    const task = taskOf(engine, tactics, start, proposal.goal);
    const cutOff = Math.max(longest, proposal.moveCount);
    const limit = yield* level === 'expert'
      ? expertLimit(task, start, cutOff)
      : casualLimit(task, start, cutOff, level);
    if (!limit || passesDeadEnd(limit.proof, start)) return undefined;
    const { maxMoves, proof, successes } = limit;
    const { fewest, most } = SUCCESSES[level];
    return {
      found: {
        seed: start.seed!,
        goal: goalText(proposal.goal),
        maxMoves: Math.max(maxMoves, lowestLimit),
        moves: [...proof.moves],
      },
      fault:
        4 * outside(successes, fewest, most) +
        outside(maxMoves, shortest, longest) +
        outside(2 * proof.moveCount, shortest, Infinity),
    };
  }

  let nearest: { found: FoundChallenge; fault: number } | undefined;
  let nodes = 0;
  for (let tries = 0; nodes + tries < MAX_NODES; tries++) {
    const candidate = yield* counted(attempt(tries), (more) => (nodes += more));
    if (candidate && candidate.fault < (nearest?.fault ?? Infinity)) nearest = candidate;
    if (nearest && nodes >= Math.min(PATIENCE, nearest.fault * NODES_FOR_EACH_FAULT)) return nearest.found;
    yield 0;
  }
  throw new KlondikeError('not-found', `no challenge was found from seed ${quote(seed)}`);
}
