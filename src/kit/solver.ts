// Builds hints, par, winnable deals and the review on the `solve` of a definition.
import type { Engine } from '../core/engine.js';
import { playAll } from '../core/game.js';
import { PlanCache } from '../core/plan-cache.js';
import type { Work } from '../core/slices.js';
import { solverCalls } from '../core/solver-calls.js';
import type { Hint, HintMode, Solution, Solver } from '../core/solver.js';
import { tacticsOf } from './challenges.js';
import { badDefinition } from './checks.js';
import type { GameDefinition } from './definition.js';
import { formatMove, type Game } from './engine.js';
import { hintFor, plainHint } from './plain-hint.js';

/** These count positions instead of time, so that a seed gives the same winnable deal on every device. */
const BUDGETS = { solve: 100_000, position: 20_000, seed: 10_000 };

export function solverOf(definition: GameDefinition, engine: Engine<Game>): Solver<Game> {
  const plans = new PlanCache<Game>(({ position }) => JSON.stringify(position));

  function checkWin(game: Game, moves: readonly string[]): void {
    try {
      if (playAll(game, moves).status === 'won') return;
    } catch (error) {
      throw badDefinition(definition, `solve returned a line in which ${(error as Error).message}`);
    }
    throw badDefinition(definition, 'solve returned moves that do not win');
  }

  function* solution(game: Game, maxNodes: number): Work<Solution> {
    const search = definition.solve!(game.position);
    for (let nodes = 0; nodes <= maxNodes; nodes++) {
      const { done, value } = search.next();
      if (done && !value) return { verdict: 'unwinnable', moves: [], nodes };
      if (done) {
        const moves = value!.map(formatMove);
        checkWin(game, moves);
        return { verdict: 'winnable', moves, nodes };
      }
      yield 1;
    }
    return { verdict: 'unknown', moves: [], nodes: maxNodes };
  }

  function* hint(game: Game, mode: HintMode): Work<Hint | null> {
    if (mode === 'fair') return yield* plainHint(definition, game);
    const { verdict, moves } = yield* plans.planFor(game, (from) => solution(from, BUDGETS.solve));
    if (moves.length) return hintFor(definition, game, moves[0]);
    const plain = yield* plainHint(definition, game);
    return plain && verdict === 'unwinnable' ? { ...plain, reason: 'unwinnable' } : plain;
  }

  return solverCalls(engine, {
    budgets: BUDGETS,
    solution,
    *verdict(game, maxNodes) {
      return (yield* solution(game, maxNodes)).verdict;
    },
    hint,
    tactics: tacticsOf(definition),
    rater() {
      throw new TypeError(`${definition.name} has no difficulties`);
    },
  });
}
