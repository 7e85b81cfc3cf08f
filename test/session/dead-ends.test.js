import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { linkTo } from '../../src/core/link.js';
import { golf } from '../../src/games/golf/definition.js';
import { solve } from '../../src/games/klondike/solver/index.js';
import { klondike } from '../../src/games/klondike/definition.js';
import { giveUp } from '../../src/session/unfinished-games.js';
import { draws, gameOf, LADDER, SQUANDERED, WIN } from '../games/klondike/deals.js';
import { FakeStorage, Page, site, useMockTime } from './page.js';

useMockTime();

const PAGE = { deal: LADDER, passes: 1, autoMove: 'off', urlParam: 'deal' };
const LINK = { deal: linkTo(klondike, gameOf(SQUANDERED)) };

const countsOf = ({ stats: { played, won, streak } }) => ({ played, won, streak });

/** A win, and then a friend's link that is played into a dead end. */
function atDeadEnd() {
  const open = site(PAGE);
  open().play(WIN);
  const page = open({}, LINK).play(draws(24));
  assert.equal(page.game.status, 'lost');
  return { open, page };
}

describe('a dead end', () => {
  test('is no loss while it is on the table, even after a reload', () => {
    assert.deepEqual(countsOf(atDeadEnd().page.reload()), { played: 2, won: 1, streak: 1 });
  });

  for (const [way, moveOn] of Object.entries({
    'New game': ({ page }) => page.deal(),
    Restart: ({ page }) => page.restart(),
    'a later visit': ({ open }) => open(),
  })) {
    test(`is a loss, and no unfinished game, after ${way}`, () => {
      const page = moveOn(atDeadEnd());
      assert.deepEqual(countsOf(page), { played: 2, won: 1, streak: 0 });
      assert.deepEqual([page.unfinished, page.commands.back.isOffered()], [[], false]);
    });
  }

  test('is a loss after a move in a tab that was already open', () => {
    const open = site(PAGE);
    const other = open().play(WIN).restart();
    open({}, LINK).play(draws(24));
    assert.equal(other.catchUp().play('d').stats.streak, 0);
  });

  test('that was restarted does not come back when the player returns to the slot', () => {
    const { page } = atDeadEnd();
    const { slotId } = page.restart().session;
    void page.deal().switcher.switchTo({ type: 'slot', slotId });
    assert.deepEqual([page.game.seed, page.moves], [SQUANDERED.seed, '']);
  });

  test('that is undone is an unfinished game again', () => {
    const { page } = atDeadEnd();
    page.session.undo();
    assert.deepEqual([page.deal().stats.streak, page.unfinishedSeeds], [1, [SQUANDERED.seed]]);
  });

  for (const gamesBetween of [2, 300]) {
    test(`that is won ${gamesBetween} games later is one game, won`, async () => {
      const { open, page } = atDeadEnd();
      for (let game = 0; game < gamesBetween; game++) page.deal().play('d');
      const again = open({}, LINK);
      again.session.undo(0);
      again.play((await solve(again.game)).moves);
      assert.deepEqual([again.stats.played, again.stats.won], [2 + gamesBetween, 2]);
    });
  }

  test('that an earlier release stored is a loss once it has been opened and left', () => {
    const { page } = atDeadEnd();
    const items = Object.entries(page.storage.items).map(([name, text]) => [
      name,
      text.replace(',"isDeadEnd":true', ''),
    ]);
    const old = site(PAGE, new FakeStorage(Object.fromEntries(items)))();
    assert.deepEqual([old.stats.streak, old.unfinished.length], [1, 1]);
    old.commands.back.run();
    assert.deepEqual([old.deal().stats.streak, old.unfinished], [0, []]);
  });

  test("counts for Golf's best score at once, and still does after an undo", () => {
    const page = new Page({ seed: 1 }, { variant: golf });
    while (page.game.status === 'playing') page.play(page.game.legalMoves()[0]);
    const { score } = page.attempt;
    assert.deepEqual([page.game.status, page.stats.bestScore], ['lost', score]);
    page.session.undo(1);
    assert.deepEqual([page.deal().play('d').stats.bestScore, page.attempt.score > score], [score, true]);
  });
});

describe('giving up an unfinished game', () => {
  function givenUp() {
    const open = site(PAGE);
    open().play(WIN);
    open({}, LINK).play('d d');
    const page = open();
    const before = page.store.exportData();
    giveUp(page, page.unfinished[0].slotId);
    return { open, page, before };
  }

  test('counts a loss, and leaves the game on the table alone', () => {
    const { page } = givenUp();
    assert.deepEqual([countsOf(page), page.unfinished], [{ played: 2, won: 1, streak: 0 }, []]);
    assert.deepEqual([page.game.status, page.startReasons], ['won', ['resume']]);
  });

  test('lets the same cards be played again from the start', () => {
    const page = givenUp().open({}, LINK);
    assert.deepEqual([page.game.seed, page.moves, page.session.canUndo], [SQUANDERED.seed, '', false]);
  });

  test('is not undone by an older copy of the data', () => {
    const { page, before } = givenUp();
    assert.deepEqual([page.importData(before).unfinished, page.stats.streak], [[], 0]);
  });
});
