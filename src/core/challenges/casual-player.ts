// A simulated player who neither peeks nor undoes. Its games set the limit of a challenge, and usually prove it too.
import type { CardGame } from '../game.js';
import { seededRandom } from '../random.js';
import type { Work } from '../slices.js';
import { POINTLESS, type Choice, type Task } from './tactics.js';

export const CASUAL_GAMES = 20;

/** A random number below this is added to each move's appeal. */
const NOISE = 16;
/** The player overlooks one move in this many, and then makes it only if nothing else is left. */
const OVERLOOKS = 12;

/** Plays the most appealing move that leads to a new position, and adds that position to `seen`. */
export function bestStep<Game extends CardGame>(
  { tactics, goal }: Task<Game>,
  game: Game,
  seen: Set<string>,
  judge = ({ appeal }: Choice) => appeal,
): Game | undefined {
  const ranked = tactics
    .choices(game, goal)
    .filter(({ appeal }) => appeal !== POINTLESS)
    .map((choice) => ({ move: choice.move, appeal: judge(choice) }))
    .sort((a, b) => b.appeal - a.appeal);
  for (const { move } of ranked) {
    const next = game.play(move) as Game;
    const key = tactics.keyOf(next, goal);
    if (seen.has(key)) continue;
    seen.add(key);
    return next;
  }
  return undefined;
}

/** Plays until the goal is met, no move is left, or the game has `maxMoves` moves. Each `name` plays differently. */
export function* casualGame<Game extends CardGame>(
  task: Task<Game>,
  game: Game,
  maxMoves: number,
  name: string | number,
): Work<Game> {
  const random = seededRandom(`casual ${name}`);
  const judge = ({ appeal }: Choice) => (random(OVERLOOKS) ? appeal + random(NOISE) : 0);
  const seen = new Set([task.tactics.keyOf(game, task.goal)]);
  while (game.moveCount < maxMoves && !task.isMet(game)) {
    const next = bestStep(task, game, seen, judge);
    if (!next) break;
    game = next;
    yield 1;
  }
  return game;
}

/** The ends of the casual games that meet the goal, shortest first. It stops once more than `maxMisses` have missed. */
export function* casualSuccesses<Game extends CardGame>(
  task: Task<Game>,
  game: Game,
  maxMoves: number,
  maxMisses = CASUAL_GAMES,
): Work<Game[]> {
  const ends: Game[] = [];
  for (let played = 0; played < CASUAL_GAMES && played - ends.length <= maxMisses; played++) {
    const end = yield* casualGame(task, game, maxMoves, played);
    if (task.isMet(end)) ends.push(end);
  }
  return ends.sort((a, b) => a.moveCount - b.moveCount);
}
