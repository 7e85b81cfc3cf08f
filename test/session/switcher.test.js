import { engine } from '../../src/games/klondike/engine/game.js';
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { linkTo } from '../../src/core/link.js';
import { solve } from '../../src/games/klondike/solver/index.js';
import { gameOf, LADDER } from '../games/klondike/deals.js';
import { Page, site, useMockTime } from './page.js';

useMockTime();

/** Seed 9 cannot be won. */
const SOUGHT = { seed: 9, winnable: true };

describe('the page', () => {
  test('gets its deal, else its seed, else a random seed', () => {
    const exact = new Page({ deal: LADDER, seed: 1 }).game;
    assert.deepEqual([exact.deal, exact.seed], [LADDER, null]);
    assert.equal(new Page({ seed: 0 }).game.seed, '0');
    assert.match(new Page().game.seed, /^\d{1,9}$/);
  });

  test('gets one new game for all that a task changes', () => {
    const page = new Page({ seed: 1 }).set({ seed: 2, draw: 'three', scoring: ' VEGAS ' });
    assert.deepEqual(page.startReasons, ['new', 'new']);
    assert.deepEqual(page.game.rules, { draw: 3, scoring: 'vegas', passes: 3, penalties: [] });
  });

  for (const [first, next] of [
    [{ seed: 'Abc' }, { seed: ' abc ', draw: 'one', passes: 'unlimited', theme: 'dark', ui: ['undo'] }],
    [{ scoring: 'vegas' }, { passes: 1, penalties: 'time' }],
    [{ deal: LADDER }, { deal: LADDER.toLowerCase().replaceAll('t', '10'), seed: 5, winnable: true }],
    [{ seed: 1 }, { storageKey: 'late' }],
  ]) {
    test(`keeps its game when it sets ${Object.keys(next)} to no effect on the deal`, () => {
      assert.equal(new Page(first).play('d').set(next).moves, 'd');
    });
  }

  test('hears once of a bad value, which counts as the default', () => {
    const page = new Page({ draw: 2 }).set({ draw: 2 });
    assert.deepEqual(page.heard('error'), [{ code: 'bad-option', message: 'draw must be 1 or 3, not 2' }]);
    assert.equal(page.game.rules.draw, 1);
  });

  for (const [attributes, code, message] of [
    [{ deal: LADDER.replace('7S', 'QH') }, 'bad-deal', /QH appears twice; 7S is missing/],
    [{ seed: 1, setupMoves: 'd t1t2' }, 'illegal-move', /move 2, t1t2/],
    [{ seed: 1, setupMoves: 'd '.repeat(2_000_000) }, 'too-large', /over the limit of 256 KB/],
  ]) {
    test(`gets no game for ${code}, until it is mended`, async () => {
      const page = new Page(attributes);
      await page.dealt();
      assert.deepEqual([page.game, page.errorCodes], [null, [code]]);
      assert.match(page.switcher.error, message);
      page.set({ deal: null, setupMoves: null });
      assert.deepEqual([page.switcher.error, page.startReasons], [null, ['new']]);
    });
  }

  test('gives newGame options for that game only', async () => {
    const page = new Page({ seed: 1, draw: 3 });
    await page.newGame({ seed: 7, scoring: 'vegas' });
    assert.deepEqual(page.game.rules, { draw: 3, scoring: 'vegas', passes: 3, penalties: [] });
    page.deal();
    assert.equal(page.game.rules.scoring, 'standard');
    assert.ok(!['1', '7'].includes(page.game.seed));
  });
});

describe('a winnable deal', () => {
  test('holds for the rules in force, and the old game stays while it is sought', async () => {
    const page = new Page({ seed: 1 }).play('d').set({ ...SOUGHT, draw: 3, passes: 3 });
    assert.deepEqual([page.switcher.isDealing, page.moves], [true, 'd']);
    await page.dealt();
    assert.deepEqual([page.switcher.isDealing, page.game.rules.passes], [false, 3]);
    assert.equal((await solve(page.game)).verdict, 'winnable');
  });

  test('gives way to a later request, and its promise still resolves', async () => {
    const page = new Page(SOUGHT);
    const superseded = [page.dealt(), page.newGame({ seed: 1 })];
    page.load(gameOf({ seed: 5 }).toRecord());
    await Promise.all(superseded);
    assert.deepEqual([page.game.seed, page.startReasons], ['5', ['load']]);
  });

  test('that the page has asked for outlasts a key that is set during the search', async () => {
    const page = new Page({ defer: true });
    const dealt = page.newGame({ day: '2025-03-02' });
    page.set({ storageKey: 'k' });
    await dealt;
    assert.equal(page.attempt.day, '2025-03-02');
  });

  test('gets a rule that the player changes during the search', async () => {
    const page = new Page({ seed: 1 }).play('d');
    void page.playDay('2025-03-02');
    const { attempt } = await page.choose('draw', 3).dealt();
    assert.deepEqual([attempt.day, attempt.game.rules.draw], ['2025-03-02', 3]);
  });

  test('gives way when the player picks the day on the table after all', async () => {
    const page = await new Page({ seed: 'daily' }).dealt();
    void page.playDay('2025-03-02');
    assert.equal((await page.playDay('2025-03-10')).attempt.day, '2025-03-10');
  });

  test('is not sought while the element is off the page', async () => {
    const page = new Page(SOUGHT);
    page.switcher.sleep();
    await page.dealt();
    assert.equal(page.game, null);
    page.switcher.wake();
    await page.dealt();
    assert.match(page.game.seed, /^9-\d+$/);
  });
});

describe('at start-up', () => {
  const linked = (seed) => ({ deal: linkTo(engine, gameOf({ seed, draw: 3 })) });
  const visited = () => {
    const open = site({ seed: 1, urlParam: 'deal' });
    open().play('d t1t5');
    return open;
  };

  test("a stored game comes before the page's deal", () => {
    const page = visited()({ theme: 'dark' });
    assert.deepEqual([page.startReasons, page.moves], [['resume'], 'd t1t5']);
  });

  test('a stored game is offered when the rules or the first deal have changed', () => {
    for (const change of [{ draw: 3 }, { seed: 2 }, { deal: LADDER }, { setupMoves: 'd' }]) {
      const page = visited()(change);
      assert.deepEqual(page.startReasons, ['new']);
      page.commands.back.run();
      assert.equal(page.moves, 'd t1t5');
    }
  });

  test('a new link comes first, under its own rules, and only once', () => {
    const open = visited();
    const page = open({}, linked('a')).play('d');
    assert.deepEqual([page.startReasons, page.game.seed, page.game.rules.draw], [['link'], 'a', 3]);
    const reloaded = open({}, linked('a'));
    assert.deepEqual([reloaded.startReasons, reloaded.attempt.id], [['resume'], page.attempt.id]);
  });

  test('no run of links destroys the game in progress', () => {
    const open = visited();
    open({}, linked('a'));
    const page = open({}, linked('b'));
    page.commands.back.run();
    assert.equal(page.moves, 'd t1t5');
  });

  test('a bad link is reported, and the stored game resumes', () => {
    const page = visited()({}, { deal: linked('a').deal.slice(0, -1) });
    assert.deepEqual([page.errorCodes, page.moves], [['bad-link'], 'd t1t5']);
  });

  test('the URL is not read without url-param', () => {
    const query = new Proxy({}, { get: () => assert.fail('the URL was read') });
    assert.equal(new Page({ seed: 1 }, { query }).game.seed, '1');
  });
});

describe("the player's choice", () => {
  test('is told, and leaves the game alone', () => {
    const page = new Page({ seed: 1 });
    page.choose('theme', 'dark');
    assert.deepEqual(page.heard('settings'), [{ name: 'theme', value: 'dark' }]);
    assert.deepEqual([page.options.current.theme, page.startReasons], ['dark', ['new']]);
  });

  test('holds only while its control is offered', () => {
    const page = new Page();
    page.choose('sound', true);
    assert.equal(page.set({ ui: 'rules' }).options.current.sound, false);
    assert.equal(page.set({ ui: 'settings' }).options.current.sound, true);
  });

  test('ends for good when the page changes that attribute during the visit', () => {
    const page = new Page({ theme: 'light' });
    page.choose('theme', 'dark');
    assert.equal(page.set({ theme: 'felt' }).options.current.theme, 'felt');
    assert.equal(page.set({ theme: 'light' }).options.current.theme, 'light');
  });

  test('outlasts a reload, unless the attribute has changed', () => {
    const open = site();
    open().choose('theme', 'dark');
    assert.equal(open().options.current.theme, 'dark');
    assert.equal(open({ theme: 'light' }).options.current.theme, 'light');
  });

  test('of a rule applies at once to the same cards before the first move', () => {
    const page = new Page({ seed: 1 });
    page.choose('scoring', 'vegas');
    assert.deepEqual([page.game.seed, page.game.score, page.options.settings.passes], ['1', -52, 1]);
  });

  test('of a rule waits for the next deal after it, through a reload', () => {
    const open = site({ seed: 1 });
    open().play('d').choose('draw', 3);
    const page = open().set({ theme: 'dark' });
    assert.deepEqual([page.moves, page.game.rules.draw], ['d', 1]);
    page.deal();
    assert.equal(page.game.rules.draw, 3);
  });
});
