import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { findWinnable } from '../../src/games/klondike/solver/index.js';
import { gameOf, LADDER } from '../games/klondike/deals.js';
import { Page, useMockTime } from './page.js';

useMockTime();

describe('a later game', () => {
  test('is not taken back when the same seed is set again', async () => {
    const page = new Page({ seed: '1' });
    await page.newGame({ seed: 2 });
    assert.equal(page.set({ seed: '1' }).game.seed, '2');
  });

  test('has none of the moves that were set up', () => {
    const page = new Page({ seed: 1, setupMoves: 'd' });
    page.commands.new.run();
    assert.deepEqual([page.moves, page.startReasons], ['', ['new', 'new']]);
  });

  test('restarts with its own cards and rules', async () => {
    const page = new Page();
    await page.newGame({ seed: 5, draw: 3 });
    page.play('d').restart();
    assert.deepEqual(
      [page.game.seed, page.game.rules.draw, page.moves, page.attempt.elapsedMs],
      ['5', 3, '', 0],
    );
  });
});

describe('winnable', () => {
  const UNWINNABLE = { seed: 5, draw: 3, scoring: 'vegas' };

  test('leaves an exact deal alone', () => {
    const { deal } = gameOf(UNWINNABLE);
    const page = new Page({ ...UNWINNABLE, deal, winnable: true });
    assert.deepEqual([page.switcher.isDealing, page.game.deal], [false, deal]);
  });

  test('gives up a pending deal for an attribute, and its promise still resolves', async () => {
    const page = new Page({ seed: 42, winnable: true });
    await page.dealt();
    const pending = page.newGame(UNWINNABLE);
    page.set({ deal: LADDER });
    await Promise.all([pending, findWinnable(UNWINNABLE)]);
    assert.deepEqual([page.game.deal, page.startReasons], [LADDER, ['new', 'new']]);
  });
});
