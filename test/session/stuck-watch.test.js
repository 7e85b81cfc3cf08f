import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { lastWinnable } from '../../src/games/klondike/solver/index.js';
import { klondike } from '../../src/games/klondike/definition.js';
import { draws, gameOf, SQUANDERED } from '../games/klondike/deals.js';
import { Page, site, until, useMockTime } from './page.js';

useMockTime();

/** A page, with a `warning` that waits for the searches that it has begun. */
function watched(attributes) {
  const searches = [];
  function verdict(...given) {
    searches.push(klondike.solver.verdict(...given));
    return searches.at(-1);
  }
  const page = new Page(
    { warnStuck: true, ...attributes },
    { variant: { ...klondike, solver: { ...klondike.solver, verdict } } },
  );
  const warning = async () => (await Promise.allSettled(searches), page.stuckWatch.warning);
  return { page, searches, warning };
}

describe('`warn-stuck`', () => {
  test('warns at the very move that loses the game, and until it is undone', async () => {
    const kept = await lastWinnable(gameOf(SQUANDERED, draws(24)));
    const { page, searches, warning } = watched(SQUANDERED);
    page.play(draws(kept));
    assert.equal(await warning(), undefined);
    page.play('d');
    assert.equal(await warning(), 'unwinnable');
    const { length } = searches;
    page.play('d');
    assert.deepEqual([page.stuckWatch.warning, searches.length], ['unwinnable', length]);
    page.session.undo(kept);
    assert.equal(await warning(), undefined);
    assert.equal(page.attempt.toRecord().hintsUsed, 0);
  });

  test('says when a deal never could be won, and once closed stays so', async () => {
    const page = new Page({ seed: 5, scoring: 'vegas', warnStuck: true });
    await until(() => page.stuckWatch.warning === 'hopeless');
    page.stuckWatch.close();
    assert.equal(page.play('d').stuckWatch.warning, undefined);
  });

  for (const attributes of [{ warnStuck: false }, { hints: 'fair' }, { hints: 'off' }]) {
    test(`asks nothing with ${JSON.stringify(attributes)}`, () => {
      const { page, searches } = watched({ ...SQUANDERED, ...attributes });
      page.play(draws(23));
      assert.equal(searches.length, 0);
    });
  }
});

describe('fair hints and the warning', () => {
  const offered = ({ options }) =>
    options
      .settingsIn('settings')
      .flatMap(({ name, values }) => (/hints|warn/.test(name) ? `${name}: ${values}` : []));

  test("are the player's choice only where the page allows smart hints", () => {
    assert.deepEqual(offered(new Page()), ['hints: smart,fair', 'warnStuck: false,true']);
    for (const hints of ['fair', 'off']) assert.deepEqual(offered(new Page({ hints })), []);
  });

  test('are kept, and never outweigh a stricter page', () => {
    const open = site();
    open().choose('hints', 'fair');
    assert.deepEqual(
      [open().options.current.hints, open({ hints: 'off' }).options.current.hints],
      ['fair', 'off'],
    );
  });
});
