import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { playAll } from '../../src/core/game.js';
import { defineGame } from '../../src/kit/index.js';
import { fortyThieves, neighbours, solveNeighbours } from './games.js';

const EASY = 'AS 2S AH 2H 3S 4S 3H 4H';
/** The aces can be paired, but nothing else. */
const DOOMED = 'AS AH 2S 3S 4S 2H 3H 4H';

describe('challenges in a game that is made from a definition', () => {
  test('count the cards on the foundations, or those that left the table if there is no foundation', () => {
    const withWaste = { ...neighbours, piles: [neighbours.piles[0], { kind: 'waste', ids: ['f'] }] };
    for (const row of [neighbours, withWaste].map(defineGame)) {
      const game = row.start({ deal: EASY }).play('p1p3');
      assert.deepEqual(row.goalProgress(game, { goal: 'cards:6', maxMoves: 3 }), {
        status: 'open',
        done: 2,
        of: 6,
        movesLeft: 2,
      });
      assert.equal(row.verify(game.toRecord(), { goal: 'rank:A' }).goalStatus, 'met');
      assert.throws(() => row.goalStatus(game, { goal: 'score:1' }), /neighbours keeps no score/);
    }
  });

  test('are found and hinted without a solver', async () => {
    const thieves = defineGame(fortyThieves);
    const challenge = await thieves.findChallenge({ seed: 'h', difficulty: 'medium' });
    // A seed keeps its challenge in every release.
    assert.deepEqual([challenge.seed, challenge.goal, challenge.maxMoves], ['h-2', 'cards:13', 62]);
    let game = thieves.start(challenge);
    assert.equal(thieves.goalStatus(playAll(game, challenge.moves), challenge), 'met');
    for (let hint; (hint = await thieves.goalHint(game, challenge)).move;) game = game.play(hint.move);
    assert.equal(thieves.goalStatus(game, challenge), 'met');
  });

  test('can be proved out of reach, with or without a solver', async () => {
    for (const row of [neighbours, { ...neighbours, solve: solveNeighbours }].map(defineGame)) {
      const hint = await row.goalHint(row.start({ deal: DOOMED }), { goal: 'cards:4' });
      assert.deepEqual(hint, { verdict: 'unreachable', move: null });
    }
  });
});
