import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameAfter } from '../../../../src/core/game.js';
import { reviewGame } from '../../../../src/core/review.js';
import { Game } from '../../../../src/games/klondike/engine/index.js';
import { review, solve } from '../../../../src/games/klondike/solver/index.js';
import { solver } from '../../../../src/games/klondike/solver/solver.js';
import { finish, gameNumber, playAll, playCarelessly } from './games.js';

test('the turning point is the move that lost the game, and the better one keeps the win', async () => {
  let spoiled = 0;
  for (let seed = 1; seed < 16; seed += 2) {
    const game = playCarelessly(gameNumber(seed), 120);
    const { turningPoint } = await review(game);
    if (!turningPoint) {
      assert.equal(await solver.verdict(game), await solver.verdict(gameNumber(seed)));
      continue;
    }
    spoiled++;
    const { index, move, better } = turningPoint;
    const before = gameAfter(game, index);
    assert.equal(move, game.moves[index]);
    assert.equal(await solver.verdict(before.play(move)), 'unwinnable');
    assert.equal(better, (await solve(before)).moves[0]);
    assert.equal(await solver.verdict(before.play(better)), 'winnable');
  }
  assert.ok(spoiled >= 3);
});

test('a game that is new, under way or won has its par and no turning point', async () => {
  const start = Game.start({ seed: 1 });
  const { moves } = await solve(start);
  for (const played of [[], moves.slice(0, 30), moves]) {
    assert.deepEqual(await review(playAll(start, played)), { par: moves.length, turningPoint: null });
  }
});

test('a hopeless deal has neither', async () => {
  assert.deepEqual(await review(Game.start({ seed: 9 }).play('d')), { par: null, turningPoint: null });
});

/**
 * Reviews a game of draws whose positions have the verdicts of a text, one letter each from the deal:
 * winnable or lost, in lower case when only the thorough search can tell, and `?` when none can.
 */
function reviewOf(letters) {
  const game = playAll(Game.start({ seed: 1 }), Array(letters.length - 1).fill('d'));
  const verdictOf = (letter) => ({ W: 'winnable', L: 'unwinnable' })[letter] ?? 'unknown';
  const reviewer = {
    *quick({ moveCount }) {
      yield 0;
      return verdictOf(letters[moveCount]);
    },
    *thorough({ moveCount }) {
      yield 0;
      return { verdict: verdictOf(letters[moveCount].toUpperCase()), moves: [`from ${moveCount}`] };
    },
  };
  return finish(reviewGame(game, reviewer));
}

for (const [letters, index, why] of [
  ['WL', 0, 'the only move'],
  ['WWWWWWWL', 6, 'the last move'],
  ['WWWlllLL', 2, 'a loss that takes the thorough search'],
  ['WWWl????', 2, 'a proved loss, whatever follows'],
  ['WWwwlLLL', 3, 'a move after wins that take the thorough search'],
  ['WWWwWWLL', 5, 'a move after a doubt that was a win'],
  ['?WWWLLLL', 3, 'a move of a deal with no par'],
  ['WWW?LLLL', null, 'no move when the next position is unknown'],
  ['WWWWWWWw', null, 'no move when the end can still be won'],
  ['WwwwwwlL', null, 'no move when the thorough searches run out'],
  ['?LLLLLLL', null, 'no move when no position is proved winnable'],
]) {
  test(`the review blames ${why}`, () => {
    const blamed = index === null ? null : { index, move: 'd', better: `from ${index}` };
    assert.deepEqual(reviewOf(letters), { par: letters[0] === '?' ? null : 1, turningPoint: blamed });
  });
}
