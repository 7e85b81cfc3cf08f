// Hints that lead to a goal within the moves that are left.
import { rulesKey, type Engine } from '../engine.js';
import { gameAfter, playAll, type CardGame } from '../game.js';
import { progressOf } from '../goal-status.js';
import { parseGoal, type Challenge } from '../goal.js';
import type { Work } from '../slices.js';
import type { GoalHint, HintMode, Solution } from '../solver.js';
import { beamSearch, NARROW_BEAM } from './beam.js';
import { bestStep, casualSuccesses } from './casual-player.js';
import { isOutOfReach, passesDeadEnd, taskOf, type Tactics, type Task } from './tactics.js';

/** No search looks further ahead than this many moves. */
const LONGEST_LINE = 150;
/** The budgets of the two wider searches. Each is shared among the moves that are left. */
const WIDE_NODES = 10_000;
const WIDEST_NODES = 60_000;
/** Enough for a few games on one page, and for a player who leaves a line and then undoes that move. */
const LINES_KEPT = 6;

const UNREACHABLE: GoalHint = { verdict: 'unreachable', move: null };

const horizonOf = (game: CardGame, maxMoves: number) => Math.min(maxMoves, game.moveCount + LONGEST_LINE);

/**
 * Runs the two cheap searches that `findChallenge` uses to make a challenge. Before the first move, it therefore always
 * finds a way to the goal of such a challenge.
 */
function* quickLine<Game extends CardGame>(
  task: Task<Game>,
  game: Game,
  maxMoves: number,
): Work<Game | undefined> {
  const horizon = horizonOf(game, maxMoves);
  const [casual] = yield* casualSuccesses(task, game, horizon);
  const end = casual ?? (yield* beamSearch(task, game, { ...NARROW_BEAM, maxMoves: horizon }));
  return typeof end === 'string' ? undefined : end;
}

function wideSearch<Game extends CardGame>(task: Task<Game>, game: Game, maxMoves: number, maxNodes: number) {
  const horizon = horizonOf(game, maxMoves);
  return beamSearch(task, game, {
    nodesPerMove: maxNodes / (horizon - game.moveCount),
    maxMoves: horizon,
    isHopeless: (next) => isOutOfReach(task, next, maxMoves),
  });
}

/** The move that looks best without any hidden card. It never returns to a position that the game has been in. */
function fairHint<Game extends CardGame>(task: Task<Game>, game: Game, maxMoves: number): GoalHint {
  const seen = new Set([task.tactics.keyOf(game, task.goal)]);
  for (let earlier = game; earlier.moveCount > 0;) {
    earlier = earlier.undo();
    seen.add(task.tactics.keyOf(earlier, task.goal));
  }
  const misses = (next: Game) => !task.isMet(next) && isOutOfReach(task, next, maxMoves);
  let next = bestStep(task, game, seen);
  while (next && misses(next)) next = bestStep(task, game, seen);
  return { verdict: 'unknown', move: next?.lastMove ?? null };
}

/** Keeps its latest lines, so that a player who follows one is never led off it. A line is the game at its end. */
export class GoalAdvisor<Game extends CardGame> {
  readonly #engine: Engine<Game>;
  readonly #tactics: Tactics<Game>;
  readonly #solve: ((game: Game) => Work<Solution>) | undefined;
  #lines: Game[] = [];

  constructor(engine: Engine<Game>, tactics: Tactics<Game>, solve?: (game: Game) => Work<Solution>) {
    this.#engine = engine;
    this.#tactics = tactics;
    this.#solve = solve;
  }

  *hint(game: Game, challenge: Challenge, mode: HintMode): Work<GoalHint> {
    const { status } = progressOf(this.#engine, game, challenge);
    if (status !== 'open') return status === 'met' ? { verdict: 'reachable', move: null } : UNREACHABLE;
    const task = taskOf(this.#engine, this.#tactics, game, parseGoal(challenge.goal));
    const maxMoves = challenge.maxMoves ?? Infinity;
    if (isOutOfReach(task, game, maxMoves)) return UNREACHABLE;
    if (mode === 'fair' && !this.#tactics.showsAllCards) return fairHint(task, game, maxMoves);

    let move = this.#knownMove(task, game, maxMoves);
    for (const search of this.#searches(task, game, maxMoves)) {
      if (move) break;
      const end = yield* search;
      if (end === 'unreachable') return UNREACHABLE;
      if (!end || end === 'unknown') continue;
      this.#lines = [end, ...this.#lines].slice(0, LINES_KEPT);
      move = this.#knownMove(task, game, maxMoves);
    }
    return move ? { verdict: 'reachable', move } : { verdict: 'unknown', move: null };
  }

  /** The searches to try, cheapest first. None does any work until it is run. */
  *#searches(
    task: Task<Game>,
    game: Game,
    maxMoves: number,
  ): Generator<Work<Game | 'unreachable' | 'unknown' | undefined>> {
    // A player who reloads the page may still be on the line from the deal.
    if (game.moveCount > 0) yield quickLine(task, gameAfter(game, 0), maxMoves);
    yield quickLine(task, game, maxMoves);
    yield wideSearch(task, game, maxMoves, WIDE_NODES);
    yield this.#winningLine(task, game);
    yield wideSearch(task, game, maxMoves, WIDEST_NODES);
  }

  /** A long goal is often met on the way to a win, which the game's own solver is best at finding. */
  *#winningLine({ goal }: Task<Game>, game: Game): Work<Game | 'unreachable' | undefined> {
    const solution = this.#solve && (yield* this.#solve(game));
    if (solution?.verdict === 'winnable') return playAll(game, solution.moves);
    return solution?.verdict === 'unwinnable' && goal.kind === 'win' ? 'unreachable' : undefined;
  }

  /** The first move of the shortest known way from the game's position to the goal, if that is short enough. */
  #knownMove({ isMet }: Task<Game>, game: Game, maxMoves: number): string | undefined {
    const position = JSON.stringify(game.position);
    let best: Game | undefined;
    for (const line of this.#lines) {
      if (line.deal !== game.deal || rulesKey(line.rules) !== rulesKey(game.rules)) continue;
      let joint = line;
      while (joint.moveCount > 0 && JSON.stringify(joint.position) !== position) joint = joint.undo();
      if (JSON.stringify(joint.position) !== position) continue;

      let end = game;
      for (const move of line.moves.slice(joint.moveCount)) {
        if (!isMet(end)) end = end.play(move) as Game;
      }
      const isShorter = end.moveCount <= maxMoves && end.moveCount < (best?.moveCount ?? Infinity);
      if (isShorter && isMet(end) && !passesDeadEnd(end, game)) best = end;
    }
    return best?.moves[game.moveCount];
  }
}
