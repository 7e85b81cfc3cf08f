import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { solve } from '../../src/games/klondike/solver/index.js';
import { canReview } from '../../src/session/commands.js';
import { klondike } from '../../src/games/klondike/definition.js';
import { CLIMB, draws, LADDER, SQUANDERED, WIN } from '../games/klondike/deals.js';
import { Page, until, useMockTime } from './page.js';

useMockTime();

const ask = (page) => page.advisor.ask();

const usable = (page) =>
  Object.entries({ ...page.commands, review: { isOffered: () => true, isEnabled: () => canReview(page) } })
    .flatMap(([name, { isOffered, isEnabled }]) => (isOffered() && isEnabled() ? name : []))
    .join(' ');

async function reviewed(page) {
  const { advisor } = page;
  advisor.findLastChance();
  while (advisor.lastChance === undefined) await setImmediate();
  return advisor.lastChance;
}

describe('a hint', () => {
  test('is a legal move, and counts once for a position', async () => {
    const page = new Page({ seed: 1 });
    const [hint, same] = await Promise.all([ask(page), ask(page)]);
    assert.deepEqual([same, await ask(page)], [hint, hint]);
    assert.deepEqual([page.heard('hint')[0].move, page.attempt.toRecord().hintsUsed], [hint.move, 1]);
    await ask(page.play(hint.move));
    assert.equal(page.attempt.toRecord().hintsUsed, 2);
  });

  test('is counted in the win', async () => {
    const page = new Page({ deal: LADDER, autoMove: 'off' });
    await ask(page);
    const [{ status, moveCount, hintsUsed }] = page.play(WIN).heard('win');
    assert.deepEqual([status, moveCount, hintsUsed], ['won', WIN.length, 1]);
  });

  test('leads to a win when it is followed', async () => {
    const page = new Page({ seed: 42, draw: 3, scoring: 'vegas' });
    while (!page.autoplay.canFinish && page.game.status === 'playing') page.play((await ask(page)).move);
    assert.equal(page.settle().game.status, 'won');
  });

  test('is dropped when the game moves on first', async () => {
    const page = new Page({ seed: 1 });
    const asked = ask(page);
    page.play('d');
    assert.equal(await asked, null);
    assert.deepEqual(
      [page.heard('hint'), page.attempt.toRecord().hintsUsed, page.advisor.isThinking],
      [[], 0, false],
    );
  });
});

describe('a score to play for', () => {
  const LOST_DEAL = { seed: 5, scoring: 'vegas', autoMove: 'off' };

  test('ends with the advice to stop, at the best score of the deal', async () => {
    const page = new Page(LOST_DEAL);
    const { advisor } = page;
    for (let hint; (hint = await ask(page)); page.play(hint.move)) assert.equal(advisor.noHint, 'none');
    assert.equal(advisor.noHint, 'stop');
    advisor.findBestScore();
    await until(() => advisor.bestScore !== undefined);
    assert.equal(advisor.bestScore, page.game.score);
  });

  test('gives no advice to stop with fair hints, which cannot know', async () => {
    const page = new Page({ ...LOST_DEAL, hints: 'fair' });
    for (let hint; (hint = await ask(page));) page.play(hint.move);
    assert.equal(page.advisor.noHint, 'none');
  });
});

describe('rewind', () => {
  test('goes to the last winnable position, in one step that redo reverses', async () => {
    const page = new Page(SQUANDERED).play(draws(24));
    const kept = await reviewed(page);
    page.commands.rewind.run();
    assert.deepEqual([page.game.moveCount, page.attempt.toRecord().undosUsed], [kept, 1]);
    assert.equal((await solve(page.game)).verdict, 'winnable');
    assert.equal((await solve(page.game.play('d'))).verdict, 'unwinnable');
    assert.equal(page.commands.rewind.isOffered(), false);
    page.session.redo();
    assert.deepEqual([page.game.moveCount, page.session.canRedo], [24, false]);
  });

  test('is offered when there is no hint, though the game is not declared lost', async () => {
    const variant = { ...klondike, hint: async () => null };
    const page = new Page(SQUANDERED, { variant }).play(draws(23));
    assert.deepEqual([await ask(page), page.game.status], [null, 'playing']);
    await until(() => page.commands.rewind.isOffered());
  });

  test('is not offered for a deal that could never be won', async () => {
    const page = new Page({ seed: 5, scoring: 'vegas' }).play(draws(24));
    assert.deepEqual([await reviewed(page), page.commands.rewind.isOffered()], ['unwinnable', false]);
  });

  test('never goes behind the moves that were set up', async () => {
    const page = new Page({ ...SQUANDERED, setupMoves: draws(23) }).play('d');
    assert.equal(await reviewed(page), 'unwinnable');
  });
});

describe('the commands', () => {
  for (const [attributes, expected] of [
    [{}, 'new newChallenge restart today undo hint pause rewind review'],
    [{ noUndo: true }, 'new newChallenge restart today hint pause review'],
    [{ hints: 'off' }, 'new newChallenge restart today undo pause review'],
    [{ readonly: true }, 'pause review'],
  ]) {
    test(`in a lost game with ${JSON.stringify(attributes)} are ${expected}`, async () => {
      const page = new Page({ ...SQUANDERED, ...attributes }).play(draws(24));
      await reviewed(page);
      assert.equal(usable(page), expected);
    });
  }

  test('offer a finish that will succeed, and only another game or a review after the win', () => {
    const page = new Page({ deal: LADDER, autoMove: 'off' }).play(CLIMB);
    assert.equal(usable(page), 'new newChallenge restart today undo hint finish pause review');
    assert.equal(usable(page.play(WIN.slice(CLIMB.length))), 'new newChallenge restart today review');
  });

  test('that the player is denied still work for the page', () => {
    const page = new Page({ seed: 1, noUndo: true, readonly: true }).play('d');
    page.commands.undo.run();
    assert.equal(page.moves, 'd');
    assert.equal(page.session.undo(), true);
  });
});
