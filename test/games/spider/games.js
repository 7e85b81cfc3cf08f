// Whole games of Spider, for the tests and the benchmark.
import { playAll } from '../../../src/core/game.js';
import { seededRandom } from '../../../src/core/random.js';
import { formatMove } from '../../../src/games/spider/engine/moves.js';
import { CasualPlayer } from '../../../src/games/spider/solver/casual-player.js';
import { moveOf } from '../../../src/games/spider/solver/codes.js';
import { layoutOf } from '../../../src/games/spider/solver/layout.js';

/** The game as the casual player leaves it, replayed in the engine, and what the player says of it. */
export function playCasually(game) {
  const line = [];
  const result = new CasualPlayer(layoutOf(game.position), seededRandom(game.deal)).play(line);
  return { result, end: playAll(game, line.map(moveOf).map(formatMove)) };
}

const MOST_HINTS = 1000;

/** Plays the hints that `ask` gives until it gives none. */
export function followHints(game, ask) {
  const turns = [];
  for (let hint = ask(game); hint; hint = ask(game)) {
    if (turns.push({ game, ...hint }) > MOST_HINTS)
      throw new Error(`The hints never end: ${JSON.stringify(game.toRecord())}`);
    game = game.play(hint.move);
  }
  return { end: game, turns };
}
