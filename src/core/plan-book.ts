import type { CardGame } from './game.js';
import type { Work } from './slices.js';
import type { Verdict } from './solver.js';

export interface Plan {
  /** They go on to a win only with `winnable`. */
  readonly moves: readonly string[];
  readonly verdict: Verdict;
}

/** Enough for a few games on one page, and for a step aside that is then undone. */
const PLANS_KEPT = 4;

/**
 * The latest plans, by the positions along them. Planning afresh after each move could swing between
 * two plans for ever, and a win that was hard to find might not be found twice.
 */
export class PlanBook<Game extends CardGame> {
  readonly #keyOf: (game: Game) => string;
  #pages: { readonly plan: Plan; readonly places: ReadonlyMap<string, number> }[] = [];

  /** `keyOf` is equal for two games only if a plan for one holds for the other. */
  constructor(keyOf: (game: Game) => string) {
    this.#keyOf = keyOf;
  }

  /** What is left of a plan that passes through the game's position, or else a new one. */
  *planFor(game: Game, makePlan: (game: Game) => Work<Plan>): Work<Plan> {
    const key = this.#keyOf(game);
    for (const { plan, places } of this.#pages) {
      if (places.has(key)) return { ...plan, moves: plan.moves.slice(places.get(key)) };
    }
    const plan = yield* makePlan(game);
    const places = new Map<string, number>();
    for (const [place, move] of plan.moves.entries()) {
      places.set(this.#keyOf(game), place);
      game = game.play(move) as Game;
      yield 0;
    }
    this.#pages = [{ plan, places }, ...this.#pages].slice(0, PLANS_KEPT);
    return plan;
  }
}
