// A search for a short way to a goal, which knows where every card lies.
import type { CardGame } from '../game.js';
import type { Work } from '../slices.js';
import type { Task } from './tactics.js';

/** The width of the search that proves an expert challenge. */
export const NARROW_BEAM = 8;

export interface Beam<Game> {
  /** How many positions are kept after each move. */
  readonly width: number;
  readonly maxMoves: number;
  /** True for a position that is proved to miss the goal. */
  readonly isHopeless?: (game: Game) => boolean;
}

/**
 * Returns a game that meets the goal. Otherwise it returns `unreachable` if it never had to drop a position, because
 * it has then tried every line, each position at its lowest move count.
 */
export function* beamSearch<Game extends CardGame>(
  { tactics, goal, gap, isMet }: Task<Game>,
  start: Game,
  { width, maxMoves, isHopeless }: Beam<Game>,
): Work<Game | 'unreachable' | 'unknown'> {
  const seen = new Set([tactics.keyOf(start, goal)]);
  let hasDropped = false;
  let kept = [start];

  while (kept.length > 0 && kept[0].moveCount < maxMoves) {
    const found = new Map<string, { key: string; game: Game; distance: number }>();
    for (const parent of kept) {
      for (const { move } of tactics.choices(parent, goal)) {
        const game = parent.play(move) as Game;
        yield 1;
        const key = tactics.keyOf(game, goal);
        if (seen.has(key) || found.has(key)) continue;
        if (isMet(game)) return game;
        if (!isHopeless?.(game))
          found.set(key, { key, game, distance: tactics.distance(game, goal, gap(game)) });
      }
    }
    hasDropped ||= found.size > width;
    const best = [...found.values()].sort((a, b) => a.distance - b.distance).slice(0, width);
    for (const { key } of best) seen.add(key);
    kept = best.map(({ game }) => game);
  }
  return hasDropped ? 'unknown' : 'unreachable';
}
