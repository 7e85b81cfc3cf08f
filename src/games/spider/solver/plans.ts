// The plans that hints follow. Each plan ends in a win, or in progress that no move can reverse: a deal, a
// card turned up or a run finished. A game has a limited amount of such progress, and a plan is kept while
// the player follows it. So following the hints always ends.
import { PlanCache, type Plan } from '../../../core/plan-cache.js';
import type { Work } from '../../../core/slices.js';
import type { HintMode } from '../../../core/solver.js';
import type { Game } from '../engine/game.js';
import { applyMove } from '../engine/moves.js';
import { hiddenCount, type Position } from '../engine/position.js';
import { Beam, NODES_A_WIDTH, type BeamStyle } from './beam.js';
import { DEAL_STEP, moveOf, type Step } from './codes.js';
import { FAIR_WEIGHTS } from './evaluation.js';
import { layoutOf, visibleLayoutOf } from './layout.js';
import { lineToProgress } from './progress.js';
import { BUDGETS, search } from './search.js';
import { shortMoves } from './shorten.js';
import { Tree } from './tree.js';

const FAIR_BEAM: BeamStyle = { width: 48, splitsRuns: false };

const unseenCount = (position: Position) => hiddenCount(position) + position.stock.length;

/**
 * For each step of a line that makes progress: the index after the step, and whether the step showed a new
 * card.
 */
function progressAlong(position: Position, line: readonly Step[]): { end: number; showsCard: boolean }[] {
  return line.flatMap((step, index) => {
    const before = position;
    position = applyMove(before, moveOf(step));
    const showsCard = unseenCount(position) < unseenCount(before);
    return showsCard || position.runs.length > before.runs.length ? [{ end: index + 1, showsCard }] : [];
  });
}

/**
 * If no win is found, the plan ends at the next deal, because a search from there has fewer positions to try.
 */
function* smartPlan(game: Game): Work<Plan> {
  // Use the whole budget at the start of a game, so that hints win every deal that `solve` wins.
  const { verdict, line } = yield* search(game, game.moveCount ? BUDGETS.hint : BUDGETS.solve);
  const layout = layoutOf(game.position);
  if (verdict === 'winnable') return { verdict, moves: yield* shortMoves(layout, line) };
  const end = line.indexOf(DEAL_STEP) + 1 || progressAlong(game.position, line).at(-1)?.end;
  const steps = end ? line.slice(0, end) : yield* lineToProgress(layout);
  return { verdict, moves: yield* shortMoves(layout, steps) };
}

/** The plan ends at the first new card, because the search cannot know what that card makes possible. */
export function* fairPlan(game: Game): Work<Plan> {
  const { position } = game;
  if (!unseenCount(position)) return yield* smartPlan(game);
  const layout = visibleLayoutOf(position);
  const tree = new Tree(layout, FAIR_WEIGHTS, FAIR_BEAM.width * NODES_A_WIDTH);
  const { line } = yield* new Beam(tree, FAIR_BEAM).play();
  const progress = progressAlong(position, line);
  const end = (progress.find(({ showsCard }) => showsCard) ?? progress.at(-1))?.end;
  const steps = end ? line.slice(0, end) : yield* lineToProgress(layout);
  return { verdict: 'unknown', moves: yield* shortMoves(layout, steps) };
}

const keyOf = ({ position }: Game) => JSON.stringify([position.tableau, position.stock]);

const books: Readonly<Record<HintMode, PlanCache<Game>>> = {
  smart: new PlanCache(keyOf),
  fair: new PlanCache(({ position }) => JSON.stringify(visibleLayoutOf(position))),
};

export function* planFor(game: Game, mode: HintMode): Work<Plan> {
  if (game.status === 'lost') return { verdict: 'unwinnable', moves: [] };
  return yield* books[mode].planFor(game, mode === 'smart' ? smartPlan : fairPlan);
}
