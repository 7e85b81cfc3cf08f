import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../../../src/games/spider/engine/index.js';
import { hiddenCount } from '../../../../src/games/spider/engine/position.js';
import { findWinnable, rate, solve } from '../../../../src/games/spider/solver/index.js';
import { readData } from '../../../data/index.js';
import { playCasually } from '../games.js';

const { graded, winnable } = readData('spider-seeds');

test('a seed keeps its graded deal, which rates as that grade', async () => {
  for (const { found, chance, ...options } of graded) {
    assert.equal(await findWinnable(options), found, JSON.stringify(options));
    const rating = await rate(Game.start({ seed: found, suits: options.suits }));
    assert.deepEqual(rating, { difficulty: options.difficulty, chance });
  }
});

// Any change to the search would move some seed's deal, and the count of nodes shows nearly every change.
test('a seed keeps its winnable deal, which is found by the same search', async () => {
  for (const { found, nodes, ...options } of winnable) {
    assert.equal(await findWinnable(options), found, JSON.stringify(options));
    assert.equal((await solve(Game.start({ seed: found, suits: options.suits }))).nodes, nodes);
  }
});

test('a casual game replays in the engine to the result that it gives', () => {
  let wins = 0;
  for (let seed = 1; seed <= 24; seed++) {
    const { result, end } = playCasually(Game.start({ seed, suits: [1, 2, 4][seed % 3] }));
    const { position } = end;
    assert.deepEqual(result, { runsFinished: position.runs.length, cardsHidden: hiddenCount(position) });
    if (end.status === 'won') wins++;
  }
  assert.ok(wins > 0);
});
