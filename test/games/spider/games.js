// Whole games of Spider, for the tests and the benchmark.
import { gameAfter, playAll } from '../../../src/core/game.js';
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

const MAX_HINTS = 1000;

/** Plays the hints that `ask` gives until it gives none. */
export function followHints(game, ask) {
  const turns = [];
  for (let hint = ask(game); hint; hint = ask(game)) {
    if (turns.push({ game, ...hint }) > MAX_HINTS)
      throw new Error(`The hints never end: ${JSON.stringify(game.toRecord())}`);
    game = game.play(hint.move);
  }
  return { end: game, turns };
}

/** Columns such as `'2S 9H / 5S 4S'`, with the face-down cards before the stroke. The stock is first dealt first. */
export function positionOf(columns, stock = '') {
  const cards = (text = '') => text.split(' ').filter(Boolean);
  const tableau = Array.from({ length: 10 }, (_, index) => {
    const [up, down] = (columns[index] ?? '').split('/').reverse();
    return { down: cards(down), up: cards(up) };
  });
  return { tableau, stock: cards(stock).reverse(), runs: [] };
}

/** The game just before its last deal. */
export const beforeLastDeal = (game) => gameAfter(game, game.moves.lastIndexOf('d'));
