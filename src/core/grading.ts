// Grades deals by how many simulated casual games win them. A seed keeps its graded deal in every
// release, so none of the numbers here can change.
import { randomSeed } from './deal.js';
import { GRADES, type Grade } from './difficulty.js';
import { gameAfter, type CardGame } from './game.js';
import type { Work } from './slices.js';
import type { Rating } from './solver.js';
import { nthSeed, type Proof } from './winnable.js';

export const GAMES_PER_DEAL = 200;
const MOST_SEEDS_GRADED = 20_000;

/** A deal is dropped once its wins so far lie this many standard deviations outside the grade. */
const MOST_DEVIATIONS = 2;

/** The fewest wins in `GAMES_PER_DEAL` games for each grade. Any fewer make a deal `expert`. */
export type Thresholds = Readonly<Record<Exclude<Grade, 'expert'>, number>>;

/**
 * Whether a casual game was won. Under rules that leave casual players next to no wins, a lost game that
 * got far is `promising`: it counts as a win towards the grade, but proves nothing and adds no `chance`.
 */
export type CasualResult = boolean | 'promising';

/** What a game gives to have its deals graded under one set of rules. */
export interface Grader<Game> {
  readonly thresholds: Thresholds;
  /** Each call plays the deal once more and says if it was won. The series depends on the cards alone. */
  casualGames(start: Game): () => CasualResult;
  /** For a deal that no casual game wins. It is never retuned, so it cannot be the game's search. */
  readonly prove: Proof<Game>;
}

/** The wins in `GAMES_PER_DEAL` games that give one grade. */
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

function bandOf(grade: Grade, { easy, medium, hard }: Thresholds): Band {
  const edges = [GAMES_PER_DEAL + 1, easy, medium, hard, 0];
  const place = GRADES.indexOf(grade);
  return { fewest: edges[place + 1], most: edges[place] - 1 };
}

/** The edge of the band that the tally is beyond; undefined when it is inside. */
function edgeCrossed({ games, successes }: Tally, { fewest, most }: Band): number | undefined {
  if (successes * GAMES_PER_DEAL < fewest * games) return fewest;
  return successes * GAMES_PER_DEAL > most * games ? most : undefined;
}

/** In whole numbers, so that every JavaScript engine agrees. */
function isFarOutside(tally: Tally, band: Band): boolean {
  const edge = edgeCrossed(tally, band);
  if (edge === undefined) return false;
  const excess = tally.successes * GAMES_PER_DEAL - edge * tally.games;
  return excess * excess > MOST_DEVIATIONS * MOST_DEVIATIONS * tally.games * edge * (GAMES_PER_DEAL - edge);
}

/** Plays all the games of a deal, or only until it is unlikely to end in the `band`. */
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

/** `search` is the last resort, for a deal that neither a casual game nor the grader's proof wins. */
export function* rateDeal<Game extends CardGame>(
  game: Game,
  grader: Grader<Game>,
  search: Proof<Game>,
): Work<Rating> {
  const start = gameAfter(game, 0);
  const { wins, successes } = yield* playGames(grader.casualGames(start));
  const isWinnable = wins > 0 || (yield* grader.prove(start)) || (yield* search(start));
  const grade = GRADES.find((grade) => successes >= bandOf(grade, grader.thresholds).fewest)!;
  return { difficulty: isWinnable ? grade : null, chance: wins / GAMES_PER_DEAL };
}

/**
 * One of `seed`, `seed-1`, `seed-2` …: the first that is winnable and stays within the grade as its
 * games are played. Failing that, the winnable one that came nearest, and null if none was winnable.
 */
export function* firstGradedSeed<Game extends CardGame>(
  seed: string,
  start: (seed: string) => Game,
  grader: Grader<Game>,
  grade: Grade,
): Work<string | null> {
  seed ||= randomSeed();
  const band = bandOf(grade, grader.thresholds);
  let nearest: { seed: string | null; distance: number } = { seed: null, distance: Infinity };

  for (let tries = 0; tries < MOST_SEEDS_GRADED; tries++) {
    const game = start(nthSeed(seed, tries));
    const tally = yield* playGames(grader.casualGames(game), band);
    const edge = edgeCrossed(tally, band);
    // A game that was won is a proof, as it made only legal moves.
    if (edge === undefined) {
      if (tally.wins > 0 || (yield* grader.prove(game))) return game.seed;
    } else if (tally.wins > 0) {
      const distance = Math.abs((tally.successes * GAMES_PER_DEAL) / tally.games - edge);
      if (distance < nearest.distance) nearest = { seed: game.seed, distance };
    }
  }
  return nearest.seed;
}
