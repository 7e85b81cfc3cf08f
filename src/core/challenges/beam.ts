// A search for a short way to a goal, which knows where every card lies.
import type { CardGame } from '../game.js';
import type { Work } from '../slices.js';
import { POINTLESS, type Choice, type Task } from './tactics.js';

export interface Beam<Game> {
  /** After each move, the best positions are played on until they have given this many new ones. */
  readonly nodesPerMove: number;
  /** If given, only this many of the most appealing moves are tried in each position. */
  readonly breadth?: number;
  /** The search stops at this move count. */
  readonly maxMoves: number;
  /** True for a position that is proved to miss the goal. */
  readonly isHopeless?: (game: Game) => boolean;
}

/** The quick search, which sets the limit of an expert challenge. */
export const NARROW_BEAM = { nodesPerMove: 24, breadth: 4 };

const mostAppealing = (choices: readonly Choice[], count: number) =>
  choices
    .filter(({ appeal }) => appeal !== POINTLESS)
    .sort((a, b) => b.appeal - a.appeal)
    .slice(0, count);

/**
 * Returns a game that meets the goal. Otherwise it returns `unreachable` if it dropped nothing but hopeless positions
 * and has none left, because it has then tried every line, with each position at its lowest move count.
 */
export function* beamSearch<Game extends CardGame>(
  { tactics, goal, gap, isMet }: Task<Game>,
  start: Game,
  { nodesPerMove, breadth, maxMoves, isHopeless }: Beam<Game>,
): Work<Game | 'unreachable' | 'unknown'> {
  const seen = new Set<string>();
  let isComplete = !breadth;
  let layer = [{ key: tactics.keyOf(start, goal), game: start, distance: 0 }];

  for (let moveCount = start.moveCount; moveCount < maxMoves && layer.length > 0; moveCount++) {
    const found = new Map<string, (typeof layer)[number]>();
    let nodes = 0;
    for (const parent of layer) {
      if (seen.has(parent.key)) continue;
      if (nodes >= nodesPerMove) {
        isComplete = false;
        break;
      }
      seen.add(parent.key);
      const choices = tactics.choices(parent.game, goal);
      for (const { move } of breadth ? mostAppealing(choices, breadth) : choices) {
        const game = parent.game.play(move) as Game;
        nodes++;
        yield 1;
        if (isMet(game)) return game;
        const key = tactics.keyOf(game, goal);
        if (seen.has(key) || found.has(key) || isHopeless?.(game)) continue;
        found.set(key, { key, game, distance: tactics.distance(game, goal, gap(game)) });
      }
    }
    layer = [...found.values()].sort((a, b) => a.distance - b.distance);
  }
  return isComplete && layer.length === 0 ? 'unreachable' : 'unknown';
}
