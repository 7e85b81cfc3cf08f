import type { CardGame } from './game.js';
import type { Work } from './slices.js';
import type { Verdict } from './solver.js';

export interface Plan {
  /** The moves lead to a win only if the verdict is `winnable`. */
  readonly moves: readonly string[];
  readonly verdict: Verdict;
}

/** Enough for a few games on one page, and for a player who leaves a plan and then undoes that move. */
const PLANS_KEPT = 4;

/**
 * Remembers the latest plans, and every position along them. If hints planned again after each move, they
 * could alternate between two plans for ever, or fail to find a difficult win a second time.
 */
export class PlanCache<Game extends CardGame> {
  readonly #keyOf: (game: Game) => string;
  #entries: { readonly plan: Plan; readonly places: ReadonlyMap<string, number> }[] = [];

  /** `keyOf` may give two games the same key only if the same plans work in both. */
  constructor(keyOf: (game: Game) => string) {
    this.#keyOf = keyOf;
  }

  /** Returns the rest of a cached plan that passes through the game's position, or else makes a new plan. */
  *planFor(game: Game, makePlan: (game: Game) => Work<Plan>): Work<Plan> {
    const key = this.#keyOf(game);
    for (const { plan, places } of this.#entries) {
      if (places.has(key)) return { ...plan, moves: plan.moves.slice(places.get(key)) };
    }
    const plan = yield* makePlan(game);
    const places = new Map<string, number>();
    for (const [place, move] of plan.moves.entries()) {
      places.set(this.#keyOf(game), place);
      game = game.play(move) as Game;
      yield 0;
    }
    this.#entries = [{ plan, places }, ...this.#entries].slice(0, PLANS_KEPT);
    return plan;
  }
}
