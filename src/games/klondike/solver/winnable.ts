import type { Difficulty } from '../../../core/difficulty.js';
import { firstGradedSeed } from '../../../core/grading.js';
import type { Work } from '../../../core/slices.js';
import { checkGame, runSearch, type AbortOptions, type Verdict } from '../../../core/solver.js';
import { firstProvedSeed, lastProvedMove } from '../../../core/winnable.js';
import { Game } from '../engine/game.js';
import type { Rules } from '../engine/rules.js';
import { graderFor } from './grader.js';
import { NODES_PER_POSITION, verdictWithin } from './solution.js';

/** Wins are cheap and refutations dear, so a slow seed is dropped for the next. */
const NODES_PER_SEED = 50_000;

export const proofWithin = (maxNodes: number) =>
  function* (game: Game): Work<boolean> {
    return (yield* verdictWithin(game, maxNodes)) === 'winnable';
  };

export function* firstWinnableSeed(
  first: string,
  rules: Rules,
  difficulty: Difficulty = 'any',
): Work<string> {
  const start = (seed: string) => Game.start({ ...rules, seed });
  const graded =
    difficulty === 'any' ? null : yield* firstGradedSeed(first, start, graderFor(rules), difficulty);
  return graded ?? (yield* firstProvedSeed(first, start, proofWithin(NODES_PER_SEED)));
}

export const lastWinnableMove = (game: Game): Work<number | null> =>
  lastProvedMove(game, proofWithin(NODES_PER_POSITION));

export const verdict = (game: Game, options: AbortOptions = {}): Promise<Verdict> =>
  runSearch(options, () => verdictWithin(checkGame(game), NODES_PER_POSITION));
