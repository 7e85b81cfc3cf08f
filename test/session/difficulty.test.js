import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { findWinnable, rate, solve } from '../../src/games/klondike/solver/index.js';
import { parseNewGameOptions } from '../../src/session/switching/deal-request.js';
import { LADDER, WIN } from '../games/klondike/deals.js';
import { Page, site, useMockTime } from './page.js';

useMockTime();

const gradesOf = (page) =>
  Object.fromEntries(
    page.statistics
      .statsByDifficulty(page.session.rules)
      .flatMap(([difficulty, { played, won }]) => (played ? [[difficulty, `${won}/${played}`]] : [])),
  );

describe('`difficulty`', () => {
  test('deals what `findWinnable` finds, and the difficulty outlasts a restart, a reload and a record', async () => {
    const page = await site()({ seed: 5, difficulty: 'hard' }).dealt();
    assert.equal(page.game.seed, await findWinnable({ seed: 5, difficulty: 'hard' }));
    page.restart();
    const again = page.play('d').reload();
    assert.deepEqual([again.moves, again.attempt.difficulty], ['d', 'hard']);
    assert.equal(new Page().load(again.attempt.toRecord()).attempt.difficulty, 'hard');
  });

  test('leaves an exact deal alone, and gives no difficulty to a deal that was not sought by one', async () => {
    assert.equal(new Page({ deal: LADDER, difficulty: 'expert' }).attempt.difficulty, null);
    const page = await new Page({ seed: 5, winnable: true }).dealt();
    assert.equal('difficulty' in page.attempt.toRecord(), false);
  });

  test('that the player picks deals at once, and holds for the next game', async () => {
    const page = new Page({ seed: 1 }).play('d');
    page.newGameAt('easy');
    assert.equal((await rate((await page.dealt()).game)).difficulty, 'easy');
    page.commands.new.run();
    assert.equal((await page.dealt()).attempt.difficulty, 'easy');
    assert.deepEqual(page.heard('settings'), [{ name: 'difficulty', value: 'easy' }]);
    assert.deepEqual(page.startReasons, ['new', 'new', 'new']);
  });

  test("of the player's changes no deal that has a seed, and the page's does", async () => {
    const page = new Page({ seed: 'daily' });
    page.newGameAt('expert');
    (await page.dealt()).deal({ seed: '7' });
    assert.deepEqual([page.game.seed, page.attempt.difficulty], ['7', null]);
    page.commands.today.run();
    await page.dealt();
    assert.deepEqual([page.game.seed, page.attempt.difficulty], ['2025-03-10', null]);

    const graded = await new Page({ seed: 'daily', difficulty: 'expert' }).dealt();
    assert.equal(graded.game.seed, await findWinnable({ seed: '2025-03-10', difficulty: 'expert' }));
    assert.deepEqual([graded.attempt.day, graded.attempt.difficulty], ['2025-03-10', 'expert']);
  });

  test("of the player's leaves the page's seed its deal on the next visit", () => {
    const open = site({ seed: 42 });
    open().play('d').choose('difficulty', 'easy');
    assert.deepEqual([open().options.current.difficulty, open({ seed: 43 }).game.seed], ['easy', '43']);
  });

  test('that is set before the first move deals anew, and other rules then keep the difficulty', async () => {
    const page = new Page({ seed: 1 });
    page.choose('difficulty', 'medium');
    (await page.dealt()).choose('draw', 3);
    const { game, attempt } = await page.dealt();
    assert.deepEqual(
      [game.rules.draw, attempt.difficulty, (await rate(game)).difficulty],
      [3, 'medium', 'medium'],
    );
  });

  test("knows a day's graded deal by its seed", async () => {
    const seed = await findWinnable({ seed: '2025-03-09', difficulty: 'expert' });
    assert.notEqual(seed, await findWinnable({ seed: '2025-03-09' }));
    assert.equal((await new Page({ seed, difficulty: 'expert' }).dealt()).attempt.day, '2025-03-09');
  });

  test('is given to `newGame` for one deal, and refused by name when it is bad', async () => {
    const page = new Page({ seed: 1 });
    await page.newGame({ seed: 5, ...parseNewGameOptions({ difficulty: ' Medium' }) });
    assert.equal(page.attempt.difficulty, 'medium');
    await page.newGame({ seed: 5, ...parseNewGameOptions({}) });
    assert.deepEqual([page.game.seed, page.attempt.difficulty], ['5', null]);
    assert.throws(() => parseNewGameOptions({ difficulty: 'brutal' }), /difficulty.*easy, medium.*brutal/);
    assert.throws(() => parseNewGameOptions({ day: '2025-02-30' }), /day.*YYYY-MM-DD/);
  });
});

describe('each difficulty has statistics of its own', () => {
  test('beside those of its rules', async () => {
    const page = await new Page({ seed: 5, difficulty: 'easy', autoMove: 'off' }).dealt();
    page.play((await solve(page.game)).moves);
    await page.newGame({ seed: 5, difficulty: 'hard' });
    await page.play('d').newGame({ seed: 5, difficulty: 'any' });
    page.play('d');
    assert.deepEqual([gradesOf(page), page.stats.played], [{ easy: '1/1', hard: '0/1' }, 3]);
  });

  test('also once its games have been summed up', () => {
    const page = site()({ deal: LADDER, autoMove: 'off' });
    const record = { ...page.attempt.toRecord(), moves: WIN.slice(0, -1), difficulty: 'medium' };
    page.load({ ...record, id: 'graded' }).play(WIN.at(-1));
    for (let seed = 1; seed <= 260; seed++) (void page.newGame({ seed }), page.play('d'));
    assert.ok(page.storage.names().some((name) => name.includes('totals')));
    assert.deepEqual([gradesOf(page.reload()), page.stats.played], [{ medium: '1/1' }, 261]);
  });
});
