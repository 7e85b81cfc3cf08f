import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { bestScore, lastWinnable, solve } from '../../src/games/klondike/solver/index.js';
import { klondike } from '../../src/games/klondike/definition.js';
import { openReview } from '../../src/session/scenes/review.js';
import { CLIMB, draws, LADDER, SQUANDERED, WIN } from '../games/klondike/deals.js';
import { Page, site, until, useMockTime, wait } from './page.js';

useMockTime();

async function review(page) {
  openReview(page);
  const { current } = page.scenes;
  await until(() => current.finding !== 'pending');
  return current;
}

const squandered = (attributes) => new Page({ ...SQUANDERED, ...attributes }).play(draws(24));
const won = (attributes) => new Page({ deal: LADDER, autoMove: 'off', ...attributes }).play(WIN);

describe('a review', () => {
  test('steps and plays through the own moves, and stops at both ends', async () => {
    const page = new Page({ seed: 1, setupMoves: 'd' }).play('d d d');
    const { playback } = await review(page);
    const shown = (moveCount) => (playback.goTo(moveCount), page.scenes.game.moveCount);
    assert.deepEqual([2, 0, 9].map(shown), [2, 1, 4]);
    playback.play();
    assert.deepEqual([playback.at, playback.isPlaying], [1, true]);
    wait(1000);
    assert.deepEqual([page.scenes.game === page.game, playback.isPlaying], [true, false]);
  });

  test('shows the move that threw the win away, lights a better one, and plays on from there', async () => {
    const page = squandered();
    const scene = await review(page);
    assert.equal(page.commands.playOn.isOffered(), false);
    scene.goToTurningPoint();
    const { game, highlightedMove, finding } = scene;
    assert.equal((await solve(game.play(finding.move))).verdict, 'unwinnable');
    assert.equal((await solve(game.play(highlightedMove))).verdict, 'winnable');
    page.commands.playOn.run();
    assert.deepEqual(
      [page.game === game, page.scenes.current, page.session.canRedo],
      [true, undefined, true],
    );
    assert.deepEqual([page.advisor.hint.move, page.heard('hint')], [highlightedMove, []]);
  });

  for (const [kind, stage] of Object.entries({
    won,
    open: () => new Page({ deal: LADDER }).play('d'),
    hopeless: () => new Page({ seed: 5, scoring: 'vegas' }).play('d'),
  })) {
    test(`finds a game ${kind}`, async () => assert.equal((await review(stage())).finding.kind, kind));
  }

  test('marks the last position known to be winnable when it cannot blame a move', async () => {
    const solver = { ...klondike.solver, turningPoint: async () => null };
    const page = new Page(SQUANDERED, { variant: { ...klondike, solver } }).play(draws(24));
    const scene = await review(page);
    assert.deepEqual([scene.finding.kind, scene.turningPoint], ['unclear', await lastWinnable(page.game)]);
    scene.showWin();
    assert.equal(scene.playback.first, scene.finding.before.moveCount);
    wait(60_000);
    assert.equal(page.scenes.game.status, 'won');
  });

  test('gives the best score of the deal only where a loss has a score', async () => {
    const vegas = new Page({ seed: 5, scoring: 'vegas' });
    const { score } = await bestScore(vegas.game);
    assert.equal((await review(vegas.play('d'))).bestScore, score);
    assert.equal((await review(won())).bestScore, undefined);
  });

  test('blames no move that was set up', async () => {
    const page = new Page({ ...SQUANDERED, setupMoves: draws(23) }).play('d');
    assert.equal((await review(page)).finding.kind, 'hopeless');
  });

  for (const attributes of [{ noUndo: true }, { readonly: true }]) {
    test(`lets nobody play on with ${JSON.stringify(attributes)}`, async () => {
      const page = squandered(attributes);
      (await review(page)).goToTurningPoint();
      page.commands.playOn.run();
      assert.equal(page.game.moveCount, 24);
    });
  }

  for (const [cause, act] of Object.entries({
    "the page's move": (page) => page.play('d'),
    'a pause': (page) => page.session.setPaused(true),
    'a new game': (page) => page.deal(),
    'other hints': (page) => page.set({ hints: 'off' }),
  })) {
    test(`is ended by ${cause}`, async () => {
      const page = new Page({ deal: LADDER }).play('d');
      (await review(page)).showWin();
      act(page);
      assert.deepEqual([page.scenes.current, page.scenes.game === page.game], [undefined, true]);
    });
  }

  test('leaves the clock of a game that goes on running, until the win is shown', async () => {
    const page = new Page({ deal: LADDER }).play('d');
    const scene = await review(page);
    wait(2000);
    scene.showWin();
    wait(2000);
    assert.equal(page.attempt.elapsedMs, 2000);
  });

  test('holds back the automatic moves until it is closed', async () => {
    const page = new Page({ deal: LADDER, autoMove: 'aces' }).play('d');
    await review(page);
    wait(1000);
    assert.equal(page.moves, 'd');
    page.scenes.close();
    assert.match(page.settle().moves, /^d t\df/);
  });
});

describe('"Show solution"', () => {
  for (const [name, stage] of Object.entries({ 'a lost game': squandered, 'a won game': won })) {
    test(`wins ${name} on the table, and nothing is counted or told`, async () => {
      const page = stage();
      const state = () => [page.events.length, page.stats, page.moves, page.attempt.elapsedMs];
      const before = state();
      const scene = await review(page);
      scene.showWin();
      wait(60_000);
      assert.equal(page.scenes.game.status, 'won');
      scene.showOwnGame();
      assert.ok(page.scenes.game === page.game);
      page.scenes.close();
      assert.deepEqual(state(), before);
    });
  }

  test('is one hint for a game that goes on, and none for one that is won; a restart does not forget it', async () => {
    for (const [page, hintsUsed] of [
      [site()({ deal: LADDER, autoMove: 'off' }).play(CLIMB[0]), 1],
      [won(), 0],
    ]) {
      const scene = await review(page);
      scene.showWin();
      scene.showWin();
      assert.equal(page.attempt.toRecord().hintsUsed, hintsUsed);
      page.restart();
      assert.equal(page.play(WIN).attempt.isCleanWin, false);
    }
  });
});

describe('the solver stays out of a review', () => {
  test('with hints off', async () => {
    assert.equal((await review(squandered({ hints: 'off' }))).finding, undefined);
  });

  test('with fair hints, until the game is over', async () => {
    assert.equal((await review(new Page({ seed: 1, hints: 'fair' }).play('d'))).finding, undefined);
    assert.equal((await review(squandered({ hints: 'fair' }))).finding.kind, 'mistake');
  });
});
