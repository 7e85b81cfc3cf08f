import type { CardGame } from './game.js';
import { OnDemand } from './on-demand.js';
import type { Hint, Solver } from './solver.js';

/** A solver whose code is loaded by its first call: `lazySolver(() => import('./solver/solver.js'))`. */
export function lazySolver<Game extends CardGame, GameHint extends Hint, FindOptions>(
  importModule: () => Promise<{ solver: Solver<Game, GameHint, FindOptions> }>,
): Solver<Game, GameHint, FindOptions> {
  const code = new OnDemand('the solver', importModule);
  const loaded = async () => (await code.load()).solver;
  return {
    solve: async (...given) => (await loaded()).solve(...given),
    hint: async (...given) => (await loaded()).hint(...given),
    bestScore: async (...given) => (await loaded()).bestScore(...given),
    findWinnable: async (...given) => (await loaded()).findWinnable(...given),
    findChallenge: async (...given) => (await loaded()).findChallenge(...given),
    goalHint: async (...given) => (await loaded()).goalHint(...given),
    lastWinnable: async (...given) => (await loaded()).lastWinnable(...given),
    rate: async (...given) => (await loaded()).rate(...given),
    review: async (...given) => (await loaded()).review(...given),
    verdict: async (...given) => (await loaded()).verdict(...given),
    turningPoint: async (...given) => (await loaded()).turningPoint(...given),
    preload: () => code.load(),
  };
}
