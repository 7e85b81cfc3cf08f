import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAll } from '../../../../src/core/game.js';
import { seededRandom } from '../../../../src/core/random.js';
import { Game } from '../../../../src/games/freecell/engine/index.js';
import { CasualPlayer } from '../../../../src/games/freecell/solver/casual-player.js';
import { findWinnable, rate, solve } from '../../../../src/games/freecell/solver/index.js';
import { movesAlong } from '../../../../src/games/freecell/solver/line.js';
import { readData } from '../../../data/index.js';
import { solution } from '../games.js';

const PINNED = readData('freecell-seeds');

test('the first Windows deals are won, in short lines', () => {
  let moveCount = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const game = Game.start({ seed });
    const end = playAll(game, solution(game).moves);
    assert.equal(end.status, 'won');
    moveCount += end.moveCount;
  }
  assert.ok(moveCount / 40 < 95);
});

test('deal 11982 is proved lost', async () => {
  assert.equal((await solve(Game.start({ seed: 11982 }))).verdict, 'unwinnable');
});

test('the search keeps its order, on which the winnable deal of a seed rests, whatever the budget', () => {
  for (const { nodes, ...options } of PINNED.searches) {
    const game = Game.start(options);
    const found = solution(game, nodes);
    assert.deepEqual([found.verdict, found.nodes], ['winnable', nodes]);
    assert.deepEqual(solution(game, Infinity), found);
    assert.equal(solution(game, nodes - 1).verdict, 'unknown');
  }
});

test('a seed keeps its winnable and its graded deals', async () => {
  for (const { found, chance, ...options } of PINNED.found) {
    assert.equal(await findWinnable(options), found, JSON.stringify(options));
    const rating = await rate(Game.start({ cells: options.cells, seed: found }));
    assert.equal(rating.chance, chance);
    if (options.difficulty !== 'any') assert.equal(rating.difficulty, options.difficulty);
  }
});

test("the casual player's games are legal, and won when it says so", () => {
  const endings = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const game = Game.start({ seed, cells: 2 + (seed % 3) });
    const steps = [];
    const isWon = new CasualPlayer(game.position, seededRandom(game.seed)).play(steps);
    assert.equal(playAll(game, movesAlong(game.position, steps)).status === 'won', isWon);
    endings.add(isWon);
  }
  assert.equal(endings.size, 2);
});
