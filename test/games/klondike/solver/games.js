import { playAll } from '../../../../src/core/game.js';
import { Game } from '../../../../src/games/klondike/engine/game.js';
import { seededRandom } from '../../../../src/core/random.js';
import { hint } from '../../../../src/games/klondike/solver/index.js';

export { playAll };

export const RULE_SETS = [
  { draw: 1, passes: 'unlimited' },
  { draw: 3, passes: 'unlimited' },
  { draw: 1, passes: 2 },
  { draw: 3, passes: 3 },
];

/** A game under each set of rules in turn. */
export const gameNumber = (seed) => Game.start({ seed, ...RULE_SETS[seed % RULE_SETS.length] });

export const rebuilt = (game) => Game.fromRecord(game.toRecord());

export function playCarelessly(game, moveCount, random = seededRandom(game.deal)) {
  for (let made = 0; made < moveCount; made++) {
    const moves = game.legalMoves();
    if (moves.length) game = game.play(moves[random(moves.length)]);
  }
  return game;
}

/** Follows hints until there is none. `between` may swap the game for another before each. */
export async function followHints(game, mode, between = (same) => same) {
  const turns = [];
  while (turns.length < 1000) {
    game = between(game, turns.length);
    const advice = await hint(game, { mode });
    if (!advice) return { end: game, turns };
    turns.push({ game, ...advice });
    game = game.play(advice.move);
  }
  throw new Error(`The ${mode} hints never end: ${JSON.stringify(game.toRecord())}`);
}

/** Runs the solver's pausable work to its end. */
export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
