import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAll } from '../../../src/core/game.js';
import { runAtOnce } from '../../../src/core/slices.js';
import { course } from '../../../src/games/pyramid/course.js';
import { engine, Game } from '../../../src/games/pyramid/engine/game.js';
import { isFree, unseenCards } from '../../../src/games/pyramid/engine/position.js';
import { searches, solver } from '../../../src/games/pyramid/solver/solver.js';
import { assertLeanWin, followHints } from '../shared/clearing/play.js';
import { testSolver } from '../shared/clearing/solver-suite.js';

testSolver({
  engine,
  searches,
  solver,
  course,
  winnable: { seed: 1 },
  unwinnable: { seed: 3, passes: 'unlimited' },
  hiddenCards: ({ position }) => unseenCards(position),
});

test('a pair from the stock and the waste is left out when the win can do without it', async () => {
  const game = Game.start({ seed: 48 });
  assertLeanWin(game, (await solver.solve(game)).moves);
});

test('the reason of a hint is true, and names no hidden card', () => {
  const turns = [1, 2].flatMap((seed) => followHints(searches, Game.start({ seed }), 'smart').turns);
  for (const [index, { game, move, reason, card }] of turns.entries()) {
    const [before, after] = [game.position, game.play(move).position];
    const freed = after.places.filter((_, place) => isFree(after, place) && !isFree(before, place));
    if (move.endsWith('f')) assert.equal(reason, 'king');
    else if (move.length > 1) assert.deepEqual([reason, card], [freed[0] ? 'free-card' : 'pair', freed[0]]);
    else if (!card) assert.deepEqual([move, reason], ['d', 'draw']);
    else {
      assert.equal(reason, move === 'r' ? 'recycle-for' : 'draw-for');
      assert.ok(!unseenCards(before).includes(card));
      const pair = turns.slice(index).find((turn) => ['pair', 'free-card'].includes(turn.reason));
      assert.ok(pair.game.play(pair.move).position.removed.slice(-2).includes(card));
    }
  }
  assert.equal(new Set(turns.map(({ reason }) => reason)).size, 6);
});

test('with unlimited passes, hints win although other games push every plan out', async () => {
  const start = Game.start({ seed: 2, passes: 'unlimited' });
  const { moves } = await solver.solve(start);
  // A number of passes that is new each time makes a game that no kept plan serves.
  let passes = 100;
  const planOthers = () => {
    for (let count = 0; count < 4; count++) {
      const other = playAll(Game.start({ seed: 2, passes: passes++ }), moves.slice(0, -1));
      runAtOnce(searches.hint(other, 'smart'));
    }
  };
  const turnStock = (game) => game.play(game.position.stock.length ? 'd' : 'r');
  const strayed = turnStock(turnStock(playAll(start, moves.slice(0, -14))));
  assert.equal(followHints(searches, strayed, 'smart', planOthers).end.status, 'won');
});
