import { randomSeed } from '../engine/deal.js';
import { KlondikeError, quote } from '../../../core/errors.js';
import { Game, gameAfter } from '../engine/game.js';
import { MAX_SEED_LENGTH } from '../../../core/limits.js';
import type { Rules } from '../engine/rules.js';
import { Board } from './board.js';
import { search } from './search.js';
import type { Work } from '../../../core/slices.js';

const MOST_SEEDS_TRIED = 1000;
/** Wins are cheap and refutations dear, so a slow seed is dropped for the next. */
const NODES_PER_SEED = 50_000;
const NODES_PER_POSITION = 1_000_000;

function* isProvedWinnable({ position, rules }: Game, maxNodes: number): Work<boolean> {
  return (yield* search(Board.of(position, rules), maxNodes)).verdict === 'winnable';
}

export function* firstWinnableSeed(seed: string, rules: Rules): Work<string> {
  seed ||= randomSeed();
  for (let tries = 0; tries < MOST_SEEDS_TRIED; tries++) {
    const suffix = tries ? `-${tries}` : '';
    // A seed near the limit gives up its end to make room for the suffix.
    const game = Game.start({
      ...rules,
      seed: [...seed].slice(0, MAX_SEED_LENGTH - suffix.length).join('') + suffix,
    });
    if (yield* isProvedWinnable(game, NODES_PER_SEED)) return game.seed!;
  }
  throw new KlondikeError(
    'not-found',
    `no winnable deal in ${MOST_SEEDS_TRIED} tries from seed ${quote(seed)}`,
  );
}

/** No move leads from a lost position to a winnable one, so halving finds the turning point. */
export function* lastWinnableMove(game: Game): Work<number | null> {
  let proved = -1;
  let unproved = game.moveCount + 1;
  for (let probe = game.moveCount; probe > proved; probe = (proved + unproved) >> 1) {
    if (yield* isProvedWinnable(gameAfter(game, probe), NODES_PER_POSITION)) proved = probe;
    else unproved = probe;
  }
  return proved < 0 ? null : proved;
}
