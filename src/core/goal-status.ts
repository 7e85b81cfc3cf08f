// Judges a game by a challenge.
import { isDay } from './day.js';
import { dailyDifficulty, type DifficultyLevel } from './difficulty.js';
import { checkGame, type Engine } from './engine.js';
import { badOption, KlondikeError } from './errors.js';
import { gameAfter, type CardGame } from './game.js';
import { parseChallenge, parseGoal, type Challenge, type ChallengeOptions, type Goal } from './goal.js';

export type GoalStatus = 'open' | 'met' | 'missed';

/** Once the goal is met or the moves have run out, the numbers stay as they were at that moment. */
export interface GoalProgress {
  readonly status: GoalStatus;
  /** The cards that are cleared, among those that the goal asks for. For a score, the score. */
  readonly done: number;
  /** The cards that the goal asks for, which for `win` is all of them. For a score, the score to reach. */
  readonly of: number;
  /** Null when there is no limit. */
  readonly movesLeft: number | null;
}

/** Measures the positions of one deal against one goal. */
export interface Gauge<Game> {
  readonly of: number;
  readonly done: (game: Game) => number;
  /** Whether this position meets the goal, whatever came before it. */
  readonly isMet: (game: Game) => boolean;
}

export function gaugeOf<Game extends CardGame>(
  { goals }: Engine<Game>,
  start: Game,
  goal: Goal,
): Gauge<Game> {
  if (goal.kind === 'score') {
    const done = (game: Game) => game.score!;
    const isMet = (game: Game) =>
      goals.isLowScoreBetter ? done(game) <= goal.score : done(game) >= goal.score;
    return { of: goal.score, done, isMet };
  }
  const left = (game: Game) =>
    goals.cardsLeft(game).filter((card) => goal.kind !== 'rank' || card[0] === goal.rank).length;
  const total = left(start);
  const of = goal.kind === 'cards' ? goal.count : total;
  const done = (game: Game) => Math.max(0, Math.min(of, total - left(game)));
  return { of, done, isMet: (game) => (goal.kind === 'win' ? game.status === 'won' : done(game) === of) };
}

/** Why a goal makes no sense for a deal, or null if it does make sense. */
function objectionTo<Game extends CardGame>(engine: Engine<Game>, start: Game, goal: Goal): string | null {
  const { name, goals } = engine;
  if (goal.kind === 'win') return null;
  if (goal.kind === 'score') {
    if (start.score === null) return `${name} keeps no score${goals.scoreLimit ? ' under these rules' : ''}`;
    if (goals.isScoreTimed?.(start)) return 'the score depends on the clock, which a replay cannot check';
    const limit = goals.scoreLimit?.(start);
    if (limit !== undefined && (goals.isLowScoreBetter ? goal.score < limit : goal.score > limit)) {
      return `no score is ${goals.isLowScoreBetter ? 'below' : 'above'} ${limit}`;
    }
    return gaugeOf(engine, start, goal).isMet(start)
      ? `the score is ${start.score} at the deal already`
      : null;
  }
  const cards = goals.cardsLeft(start);
  if (goal.kind === 'cards')
    return goal.count > cards.length ? `there are only ${cards.length} cards to clear` : null;
  return cards.some((card) => card[0] === goal.rank) ? null : 'this deal has no card of that rank to clear';
}

/** Reads a challenge, and throws a `bad-option` that says why if it makes no sense for the game's deal and rules. */
export function checkChallenge<Game extends CardGame>(
  engine: Engine<Game>,
  game: Game,
  options: { readonly goal?: unknown; readonly maxMoves?: unknown },
): Challenge {
  const challenge = parseChallenge(options);
  const objection = objectionTo(engine, gameAfter(game, 0), parseGoal(challenge.goal));
  if (objection)
    throw new KlondikeError('bad-option', `goal cannot be ${challenge.goal}, because ${objection}`);
  return challenge;
}

/**
 * A goal is met if any position within the move limit meets it, so a later move cannot take it away. Otherwise it is
 * missed when the moves have run out or the game is over. The challenge must have passed `checkChallenge`.
 */
export function progressOf<Game extends CardGame>(
  engine: Engine<Game>,
  game: Game,
  challenge: Challenge,
): GoalProgress {
  const { maxMoves } = challenge;
  const goal = parseGoal(challenge.goal);
  const { of, done, isMet } = gaugeOf(engine, gameAfter(game, 0), goal);
  const last = gameAfter(game, maxMoves ?? Infinity);

  let firstMet = isMet(last) ? last : undefined;
  // No move follows a win, so only the last position can be one.
  for (let earlier = last; goal.kind !== 'win' && earlier.moveCount > 0; earlier = earlier.undo()) {
    if (isMet(earlier)) firstMet = earlier;
  }

  const judged = firstMet ?? last;
  const movesLeft = maxMoves === null ? null : maxMoves - judged.moveCount;
  const status = firstMet ? 'met' : movesLeft === 0 || game.status !== 'playing' ? 'missed' : 'open';
  return { status, done: done(judged), of, movesLeft };
}

export interface GoalCalls<Game extends CardGame> {
  /** Whether the game has met the goal within the move limit, has missed it, or is still open. */
  readonly goalStatus: (game: Game, challenge?: ChallengeOptions) => GoalStatus;
  /** The status, how much of the goal is done, and the moves that are left. */
  readonly goalProgress: (game: Game, challenge?: ChallengeOptions) => GoalProgress;
  /** The difficulty that, with the day as the seed, makes `findChallenge` give that day's challenge. */
  readonly difficultyOn: (day: string) => DifficultyLevel;
}

/** The functions for challenges that each game's engine exports. */
export function goalCalls<Game extends CardGame>(engine: Engine<Game>): GoalCalls<Game> {
  const goalProgress = (game: Game, challenge: ChallengeOptions = {}) =>
    progressOf(engine, game, checkChallenge(engine, checkGame(engine, game), challenge));
  return {
    goalProgress,
    goalStatus: (game, challenge) => goalProgress(game, challenge).status,
    difficultyOn(day) {
      if (!isDay(day)) throw badOption('the day', 'a date written YYYY-MM-DD', day);
      return dailyDifficulty(engine.name, day);
    },
  };
}
