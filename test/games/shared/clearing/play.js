// Ways to play and to search a game that know nothing of its solver.
import assert from 'node:assert/strict';
import { playAll } from '../../../../src/core/game.js';
import { seededRandom } from '../../../../src/core/random.js';
import { runAtOnce } from '../../../../src/core/slices.js';

const MAX_HINTS = 500;

export const seedsTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

export function playCarelessly(game, moveCount) {
  const random = seededRandom(game.deal);
  for (let made = 0; made < moveCount; made++) {
    const moves = game.legalMoves();
    if (moves.length) game = game.play(moves[random(moves.length)]);
  }
  return game;
}

export function wins(game, moves) {
  try {
    return playAll(game, moves).status === 'won';
  } catch (error) {
    if (error.code !== 'illegal-move') throw error;
    return false;
  }
}

/** The moves win, and would not with any one of them left out. */
export function assertLeanWin(game, moves) {
  assert.ok(wins(game, moves), `no win of ${game.deal}`);
  for (const [index, move] of moves.entries()) {
    assert.ok(!wins(game, moves.slice(index + 1)), `move ${index + 1} is idle in ${game.deal}`);
    game = game.play(move);
  }
}

/** The fewest moves that win, or Infinity, by a breadth-first search of every legal move. */
export function fewestMoves(start, keyOf) {
  const found = new Map([[keyOf(start.position), start]]);
  for (const game of found.values()) {
    if (game.status === 'won') return game.moveCount - start.moveCount;
    for (const next of game.legalMoves().map((move) => game.play(move))) {
      if (!found.has(keyOf(next.position))) found.set(keyOf(next.position), next);
    }
  }
  return Infinity;
}

/** Follows hints until there is none. `beforeEach` is called before each is asked for. */
export function followHints(searches, game, mode, beforeEach = () => {}) {
  const turns = [];
  while (turns.length < MAX_HINTS) {
    beforeEach();
    const advice = runAtOnce(searches.hint(game, mode));
    if (!advice) return { end: game, turns };
    turns.push({ game, ...advice });
    game = game.play(advice.move);
  }
  assert.fail(`the ${mode} hints never end on ${game.deal}`);
}
