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
/** After this many nodes, the nearest challenge so far is good enough. */
const PATIENCE = 20_000;
const MAX_SEEDS_TRIED = 1000;

interface Limit<Game> {
  readonly maxMoves: number;
  /** A game that meets the goal within the limit. */
  readonly proof: Game;
  /** The casual games that do so. */
  readonly successes: number;
}

/** The limit lies a little above the search's line, and below the best casual game if it can. */
function* expertLimit<Game extends CardGame>(
  task: Task<Game>,
  start: Game,
  cutOff: number,
): Work<Limit<Game> | undefined> {
  const proof = yield* beamSearch(task, start, { width: NARROW_BEAM, maxMoves: cutOff });
  if (typeof proof === 'string') return undefined;
  const generous = proof.moveCount + Math.ceil(proof.moveCount / 10);
  const ends = yield* casualSuccesses(task, start, generous + 1);
  const maxMoves = Math.max(proof.moveCount, Math.min(generous, (ends.at(0)?.moveCount ?? Infinity) - 2));
  return { maxMoves, proof, successes: ends.filter(({ moveCount }) => moveCount <= maxMoves).length };
}

function* casualLimit<Game extends CardGame>(
  task: Task<Game>,
  start: Game,
  cutOff: number,
  level: DifficultyLevel,
): Work<Limit<Game> | undefined> {
  const { wanted, fewest } = SUCCESSES[level];
  const ends = yield* casualSuccesses(task, start, cutOff, CASUAL_GAMES - fewest);
  if (!ends.length) return undefined;
  const { moveCount } = ends[Math.min(wanted, ends.length) - 1];
  // An easy challenge forgives a few wasted moves too.
  const maxMoves = level === 'easy' ? moveCount + Math.ceil(moveCount / 8) : moveCount;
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
  const kinds = tactics.goalKinds ?? goalKindsOf(engine, engine.start({ ...rules, seed }));
  const firstKind = random(kinds.length);

  /** A `fault` of 0 is a challenge that has both the difficulty and the length. */
  function* attempt(tries: number): Work<{ found: FoundChallenge; fault: number } | undefined> {
    const start = engine.start({ ...rules, seed: nthSeed(seed, tries) });
    const kind = kinds[(firstKind + Math.floor(tries / SEEDS_FOR_EACH_KIND)) % kinds.length];
    const pilot = yield* casualGame(
      taskOf(engine, tactics, start, { kind: 'win' }),
      start,
      2 * longest,
      'pilot',
    );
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
      found: { seed: start.seed!, goal: goalText(proposal.goal), maxMoves, moves: [...proof.moves] },
      fault: 4 * outside(successes, fewest, most) + outside(maxMoves, shortest, longest),
    };
  }

  let nearest: { found: FoundChallenge; fault: number } | undefined;
  let nodes = 0;
  for (let tries = 0; tries < MAX_SEEDS_TRIED; tries++) {
    const candidate = yield* counted(attempt(tries), (more) => (nodes += more));
    if (candidate && candidate.fault < (nearest?.fault ?? Infinity)) nearest = candidate;
    if (nearest && (nearest.fault === 0 || nodes > PATIENCE)) break;
  }
  if (nearest) return nearest.found;
  throw new KlondikeError('not-found', `no challenge in ${MAX_SEEDS_TRIED} tries from seed ${quote(seed)}`);
}
