import { randomSeed } from './deal.js';
import { KlondikeError, quote } from './errors.js';
import { gameAfter, type CardGame } from './game.js';
import { MAX_SEED_LENGTH } from './limits.js';
import type { Work } from './slices.js';

const MAX_SEEDS_TRIED = 1000;

/** A search that returns true only when it has found a win. */
export type Proof<Game> = (game: Game) => Work<boolean>;

/**
 * `seed`, then `seed-1`, `seed-2` … A seed near the length limit is shortened to make room for the suffix.
 */
export function nthSeed(seed: string, tries: number): string {
  const suffix = tries ? `-${tries}` : '';
  return [...seed].slice(0, MAX_SEED_LENGTH - suffix.length).join('') + suffix;
}

/** The first of `seed`, `seed-1`, `seed-2` … whose deal is proved winnable. */
export function* firstProvedSeed<Game extends CardGame>(
  seed: string,
  start: (seed: string) => Game,
  prove: Proof<Game>,
): Work<string> {
  seed ||= randomSeed();
  for (let tries = 0; tries < MAX_SEEDS_TRIED; tries++) {
    const game = start(nthSeed(seed, tries));
    if (yield* prove(game)) return game.seed!;
  }
  throw new KlondikeError(
    'not-found',
    `no winnable deal in ${MAX_SEEDS_TRIED} tries from seed ${quote(seed)}`,
  );
}

/** A lost position never becomes winnable again, so a binary search finds the last winnable position. */
export function* lastProvedMove<Game extends CardGame>(game: Game, prove: Proof<Game>): Work<number | null> {
  let proved = -1;
  let unproved = game.moveCount + 1;
  for (let probe = game.moveCount; probe > proved; probe = (proved + unproved) >> 1) {
    if (yield* prove(gameAfter(game, probe))) proved = probe;
    else unproved = probe;
  }
  return proved < 0 ? null : proved;
}
