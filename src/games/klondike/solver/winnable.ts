import type { Work } from '../../../core/slices.js';
import { firstProvedSeed, lastProvedMove } from '../../../core/winnable.js';
import { Game } from '../engine/game.js';
import type { Rules } from '../engine/rules.js';
import { Board } from './board.js';
import { search } from './search.js';

/** Wins are cheap and refutations dear, so a slow seed is dropped for the next. */
const NODES_PER_SEED = 50_000;
const NODES_PER_POSITION = 1_000_000;

const proofWithin = (maxNodes: number) =>
  function* ({ position, rules }: Game): Work<boolean> {
    return (yield* search(Board.of(position, rules), maxNodes)).verdict === 'winnable';
  };

export const firstWinnableSeed = (first: string, rules: Rules): Work<string> =>
  firstProvedSeed(first, (seed) => Game.start({ ...rules, seed }), proofWithin(NODES_PER_SEED));

export const lastWinnableMove = (game: Game): Work<number | null> =>
  lastProvedMove(game, proofWithin(NODES_PER_POSITION));
