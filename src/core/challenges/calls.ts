// The public functions for challenges, which also check their arguments.
import { parseSeed, randomSeed } from '../deal.js';
import { parseDifficulty } from '../difficulty.js';
import { checkGame, type Engine } from '../engine.js';
import type { CardGame } from '../game.js';
import { checkChallenge } from '../goal-status.js';
import { parseHintMode, runSearch } from '../search-options.js';
import type { Work } from '../slices.js';
import type { ChallengeSolver, SeedSearchOptions, Solution } from '../solver.js';
import { firstChallenge } from './find.js';
import { GoalAdvisor } from './hint.js';
import type { Tactics } from './tactics.js';

/** `solve` is the game's own search for a win, if it has one. */
export function challengeCalls<Game extends CardGame, FindOptions extends SeedSearchOptions>(
  engine: Engine<Game>,
  tactics: Tactics<Game>,
  solve?: (game: Game) => Work<Solution>,
): ChallengeSolver<Game, FindOptions> {
  const advisor = new GoalAdvisor(engine, tactics, solve);
  return {
    findChallenge: (options = {} as FindOptions) =>
      runSearch(options, () =>
        firstChallenge(engine, tactics, {
          seed: parseSeed(options.seed) || randomSeed(),
          rules: engine.parseRules(options),
          difficulty: parseDifficulty(options.difficulty),
        }),
      ),
    goalHint: (game, options = {}) =>
      runSearch(options, () =>
        advisor.hint(
          game,
          checkChallenge(engine, checkGame(engine, game), options),
          parseHintMode(options.mode),
        ),
      ),
  };
}
