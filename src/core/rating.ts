// Rates the difficulty of a deal by how often a simulated casual player wins it. A seed and a difficulty must
// give the same deal in every release, so none of the numbers here can change.
import { randomSeed } from './deal.js';
import { DIFFICULTY_LEVELS, type DifficultyLevel } from './difficulty.js';
import { gameAfter, type CardGame } from './game.js';
import type { Work } from './slices.js';
import type { Rating } from './solver.js';
import { nthSeed, type Proof } from './winnable.js';

export const GAMES_PER_DEAL = 200;
const MAX_SEEDS_RATED = 20_000;

/** A deal is dropped once its wins so far are this many standard deviations outside the wanted difficulty. */
const MAX_DEVIATIONS = 2;

/**
 * The fewest wins in `GAMES_PER_DEAL` games for each difficulty. A deal with fewer wins than `hard` is
 * `expert`.
 */
export type Thresholds = Readonly<Record<Exclude<DifficultyLevel, 'expert'>, number>>;

/**
 * Whether a casual game was won. Under some rules, casual players almost never win. There, a lost game that
 * got far is `promising`: it counts as a win for the difficulty, but it does not prove the deal winnable and
 * does not add to `chance`.
 */
export type CasualResult = boolean | 'promising';

/** What a game must provide to rate the difficulty of its deals under one set of rules. */
export interface Rater<Game> {
  readonly thresholds: Thresholds;
  /**
   * Returns a function that plays the deal once per call. The series of results depends only on the cards.
   */
  casualGames(start: Game): () => CasualResult;
  /**
   * Tries to prove a deal winnable when no casual game has won it. Its answers must never change, so it
   * cannot be a search that is still being tuned.
   */
  readonly prove: Proof<Game>;
}

/** The range of wins, out of `GAMES_PER_DEAL` games, that gives one difficulty. */
interface Band {
  readonly fewest: number;
  readonly most: number;
}

interface Tally {
  readonly games: number;
  readonly wins: number;
  /** The games that were won or promising. */
  readonly successes: number;
}

function bandOf(difficulty: DifficultyLevel, { easy, medium, hard }: Thresholds): Band {
  const edges = [GAMES_PER_DEAL + 1, easy, medium, hard, 0];
  const place = DIFFICULTY_LEVELS.indexOf(difficulty);
  return { fewest: edges[place + 1], most: edges[place] - 1 };
}

/** The edge of the band that the tally has crossed, or undefined if the tally is inside the band. */
function edgeCrossed({ games, successes }: Tally, { fewest, most }: Band): number | undefined {
  if (successes * GAMES_PER_DEAL < fewest * games) return fewest;
  return successes * GAMES_PER_DEAL > most * games ? most : undefined;
}

/** Uses only integers, so that every JavaScript engine gives the same answer. */
function isFarOutside(tally: Tally, band: Band): boolean {
  const edge = edgeCrossed(tally, band);
  if (edge === undefined) return false;
  const excess = tally.successes * GAMES_PER_DEAL - edge * tally.games;
  return excess * excess > MAX_DEVIATIONS * MAX_DEVIATIONS * tally.games * edge * (GAMES_PER_DEAL - edge);
}

/**
 * Plays all the games of a deal. With a `band`, it stops early once the deal is unlikely to end in that band.
 */
function* playGames(play: () => CasualResult, band?: Band): Work<Tally> {
  const tally = { games: 0, wins: 0, successes: 0 };
  while (tally.games < GAMES_PER_DEAL && !(band && isFarOutside(tally, band))) {
    tally.games++;
    const result = play();
    if (result) tally.successes++;
    if (result === true) tally.wins++;
    yield 0;
  }
  return tally;
}

/** `search` is the last resort, for a deal that neither a casual game nor the rater's proof wins. */
export function* rateDeal<Game extends CardGame>(
  game: Game,
  rater: Rater<Game>,
  search: Proof<Game>,
): Work<Rating> {
  const start = gameAfter(game, 0);
  const { wins, successes } = yield* playGames(rater.casualGames(start));
  const isWinnable = wins > 0 || (yield* rater.prove(start)) || (yield* search(start));
  const difficulty = DIFFICULTY_LEVELS.find(
    (difficulty) => successes >= bandOf(difficulty, rater.thresholds).fewest,
  )!;
  return { difficulty: isWinnable ? difficulty : null, chance: wins / GAMES_PER_DEAL };
}

/**
 * Returns the first of `seed`, `seed-1`, `seed-2` … that is winnable and stays within the difficulty while
 * its games are played. If there is none, returns the winnable seed that came nearest, or null if no seed was
 * winnable.
 */
export function* firstRatedSeed<Game extends CardGame>(
  seed: string,
  start: (seed: string) => Game,
  rater: Rater<Game>,
  difficulty: DifficultyLevel,
): Work<string | null> {
  seed ||= randomSeed();
  const band = bandOf(difficulty, rater.thresholds);
  let nearest: { seed: string | null; distance: number } = { seed: null, distance: Infinity };

  for (let tries = 0; tries < MAX_SEEDS_RATED; tries++) {
    const game = start(nthSeed(seed, tries));
    const tally = yield* playGames(rater.casualGames(game), band);
    const edge = edgeCrossed(tally, band);
    // A casual win proves that the deal is winnable, because the player made only legal moves.
    if (edge === undefined) {
      if (tally.wins > 0 || (yield* rater.prove(game))) return game.seed;
    } else if (tally.wins > 0) {
      const distance = Math.abs((tally.successes * GAMES_PER_DEAL) / tally.games - edge);
      if (distance < nearest.distance) nearest = { seed: game.seed, distance };
    }
  }
  return nearest.seed;
}
