import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { dailyDifficulty } from '../../src/core/difficulty.js';
import { linkTo } from '../../src/core/link.js';
import { klondike } from '../../src/games/klondike/definition.js';
import { verify } from '../../src/games/klondike/engine/index.js';
import { challengeStateOf } from '../../src/session/challenge.js';
import { FAMILY } from '../games/family/games.js';
import { CLIMB, gameOf, LADDER, WIN } from '../games/klondike/deals.js';
import { fortyThieves } from '../kit/games.js';
import { defineGame } from '../../src/kit/index.js';
import { Page, setTime, site, until, useMockTime } from './page.js';

useMockTime();

const TODAY = '2025-03-10';
const FOUR_CARDS = { deal: LADDER, goal: 'cards:4', maxMoves: 5 };
const FOUR_UP = CLIMB.slice(0, 4);

const stateOf = (page) => challengeStateOf(page.attempt);
const goalOf = ({ attempt: { game, challenge } }) => [game.seed, challenge?.goal, challenge?.maxMoves];
const outcomes = (page) => page.heard('goal').map(({ goalStatus }) => goalStatus);
const tally = ({ statistics: { challenges } }) => [challenges.won, challenges.played];

async function followHints(page) {
  while (page.attempt.status === 'playing') page.play((await page.advisor.ask()).move);
  return page;
}

describe('a goal', () => {
  test('that is met ends the game, sends one event with a record that verifies, and is no win', () => {
    const page = new Page(FOUR_CARDS).play(FOUR_UP);
    const { record } = page.heard('goal')[0];
    assert.equal(verify(record, FOUR_CARDS).goalStatus, 'met');
    assert.deepEqual([outcomes(page), page.heard('win'), page.session.canUndo], [['met'], [], false]);
    page.play(WIN.slice(4));
    assert.deepEqual([outcomes(page), page.heard('win').length], [['met'], 1]);
  });

  test('is missed when the moves run out; undo gives them back, and restart keeps the goal', () => {
    const page = new Page(FOUR_CARDS).play(['d', 'd', ...CLIMB.slice(0, 3)]);
    const limits = { goal: 'cards:4', maxMoves: 5, of: 4 };
    assert.deepEqual(stateOf(page), { ...limits, status: 'missed', done: 3, movesLeft: 0 });
    assert.deepEqual(
      [outcomes(page), page.heard('lose'), page.attempt.clock.isRunning],
      [['missed'], [], false],
    );
    page.session.undo();
    assert.deepEqual(stateOf(page), { ...limits, status: 'open', done: 2, movesLeft: 1 });
    assert.deepEqual(stateOf(page.restart()), { ...limits, status: 'open', done: 0, movesLeft: 5 });
  });

  test('of winning within a limit sends only the win, or else a miss', () => {
    const limited = (maxMoves) => new Page({ deal: LADDER, maxMoves }).play(WIN);
    assert.deepEqual([outcomes(limited(WIN.length)), limited(WIN.length).heard('win').length], [[], 1]);
    const late = limited(WIN.length - 1);
    assert.deepEqual([outcomes(late), late.stats.played, tally(late)], [['missed'], 0, [0, 1]]);
  });

  test('has its own statistics, and leaves the others and the Vegas balance alone', () => {
    const page = new Page({ deal: LADDER, scoring: 'vegas' }).play(WIN);
    const { stats } = page;
    void page.newGame(FOUR_CARDS);
    page.play('d').restart().play(FOUR_UP);
    assert.deepEqual([page.stats, tally(page)], [stats, [1, 2]]);
    assert.equal(page.statistics.gamesUnder(page.session.rules).length, 1);
  });

  test('comes back after a reload, in a record and through a link, and New game leaves it', () => {
    const page = site({ ...FOUR_CARDS, urlParam: 'deal' })()
      .play(CLIMB[0])
      .reload();
    const state = stateOf(page);
    assert.deepEqual([state.done, state.movesLeft], [1, 4]);
    assert.deepEqual(stateOf(new Page().load(page.attempt.toRecord())), state);
    const deal = linkTo(klondike, page.game, null, { challenge: state });
    assert.deepEqual(goalOf(new Page({ urlParam: 'deal' }, { query: { deal } })), goalOf(page));
    assert.equal(stateOf(page.deal()), null);
  });

  test('with a limit gets no automatic move, and a finish only if that fits', () => {
    const after = (maxMoves, moves) =>
      new Page({ deal: LADDER, autoMove: 'safe', maxMoves }).play(moves).settle();
    assert.equal(after(200, 'd').moves, 'd');
    assert.deepEqual(
      [after(200, CLIMB).autoplay.canFinish, after(40, CLIMB).autoplay.canFinish],
      [true, false],
    );
  });

  test('without a limit stops the automatic moves when it is met', () => {
    const page = new Page({ deal: LADDER, autoMove: 'safe', goal: 'cards:3' }).play(CLIMB[0]).settle();
    assert.deepEqual([page.game.moveCount, outcomes(page)], [3, ['met']]);
  });

  test('of a score gets no automatic move, because a finish could end the game short of it', () => {
    const page = new Page({ deal: LADDER, goal: 'score:740' }).play(CLIMB).settle();
    assert.deepEqual([page.game.moves, page.autoplay.canFinish], [CLIMB, false]);
  });

  test('that setup-moves already meet or miss is reported, and left out', () => {
    for (const setupMoves of [FOUR_UP.join(' '), 'd d d d d']) {
      const page = new Page({ ...FOUR_CARDS, setupMoves });
      assert.deepEqual([page.errorCodes, page.moves, stateOf(page)], [['bad-option'], setupMoves, null]);
    }
    assert.equal(stateOf(new Page({ ...FOUR_CARDS, setupMoves: 'd' })).movesLeft, 4);
  });

  test('that makes no sense is reported with the reason, and the cards are dealt without it', async () => {
    const { variant } = FAMILY.find(({ name }) => name === 'freecell');
    const page = new Page({ seed: 1, goal: 'score:500', maxMoves: 9 }, { variant });
    assert.match(page.heard('error')[0].message, /keeps no score/);
    assert.deepEqual([page.errorCodes, page.game.seed, stateOf(page)], [['bad-option'], '1', null]);
    await assert.rejects(page.newGame({ seed: 2, goal: 'score:500' }), { code: 'bad-option' });
    assert.equal(page.game.seed, '1');
  });

  test("keeps its cards and the page's rules, whatever the player has chosen", async () => {
    const open = site({ seed: 5, goal: 'cards:4' });
    assert.equal(open().choose('draw', 3).choose('winnable', true).game.rules.draw, 1);
    const page = open();
    assert.deepEqual([page.game.seed, page.game.rules.draw], ['5', 1]);
    void page.newGame({ seed: 6, goal: 'cards:4' });
    assert.equal(page.game.seed, '6');
  });

  test('that is out of reach gets no hint, but a warning and a way back', async () => {
    const page = new Page({ ...FOUR_CARDS, warnStuck: true }).play('d d d');
    await until(() => page.stuckWatch.warning === 'unreachable');
    assert.deepEqual([await page.advisor.ask(), page.advisor.noHint], [null, 'unreachable']);
    await until(() => page.commands.rewind.isOffered());
    page.commands.rewind.run();
    assert.deepEqual([page.moves, outcomes(await followHints(page))], ['d', ['met']]);
  });

  test('has a way back in a game that has no solver too', async () => {
    const page = new Page({ seed: 2, goal: 'cards:2', maxMoves: 3 }, { variant: defineGame(fortyThieves) });
    page.play('sw sw');
    assert.equal(await page.advisor.ask(), null);
    await until(() => page.commands.rewind.isOffered());
    page.commands.rewind.run();
    assert.deepEqual(outcomes(await followHints(page)), ['met']);
  });
});

describe('with daily-mode="challenge"', () => {
  const DAILY = { seed: 'daily', dailyMode: 'challenge' };
  const expected = async (day, variant = klondike) => {
    const difficulty = dailyDifficulty(variant.name, day);
    const { seed, goal, maxMoves } = await variant.challenges.findChallenge({ seed: day, difficulty });
    return [seed, goal, maxMoves];
  };

  for (const { variant } of FAMILY.filter(({ name }) => ['klondike', 'golf'].includes(name))) {
    test(`the hints of ${variant.name} complete the day`, async () => {
      const page = await new Page(DAILY, { variant }).dealt();
      assert.ok(page.attempt.challenge.maxMoves);
      await followHints(page);
      assert.deepEqual([page.statistics.daily.days, page.statistics.daily.run], [{ [TODAY]: 'won' }, 1]);
    });
  }

  test('a game that is made with the kit, and has no solver, has a challenge too', async () => {
    const { attempt } = await new Page(DAILY, { variant: defineGame(fortyThieves) }).dealt();
    assert.deepEqual([attempt.day, attempt.challenge.maxMoves > 0], [TODAY, true]);
  });

  test('every way to a day gives the same challenge', async () => {
    const open = (attributes, query) =>
      new Page({ dailyMode: 'challenge', difficulty: 'easy', urlParam: 'deal', ...attributes }, { query });
    const after = async (page, act) => (await act(await page.dealt()), page);
    const pages = [
      open({ seed: 'daily' }),
      open({ day: TODAY }),
      open({}, { deal: linkTo(klondike, gameOf({ seed: TODAY })) }),
      await after(open({ difficulty: 'any' }), (page) => page.playDay(TODAY)),
      await after(open({ difficulty: 'any' }), (page) => page.commands.today.run()),
      await after(open({ difficulty: 'any' }), (page) => page.newGame({ day: TODAY })),
      await after(open({ difficulty: 'any' }), (page) => page.deal({ seed: TODAY })),
    ];
    const wanted = await expected(TODAY);
    for (const page of pages)
      assert.deepEqual([goalOf(await page.dealt()), page.attempt.day], [wanted, TODAY]);

    setTime('2025-03-11T00:01');
    pages[0].pageWatcher.checkDay();
    assert.deepEqual(goalOf(await pages[0].dealt()), await expected('2025-03-11'));
  });

  test('a day that was won as a plain deal stays won, and its game does not stand in for the challenge', async () => {
    const open = site();
    open({ deal: LADDER, day: '2025-03-10' }).play(WIN);
    (await open({ seed: 'daily' }).dealt()).play('d');
    const page = await open(DAILY).dealt();
    assert.deepEqual([goalOf(page), page.statistics.daily.days], [await expected(TODAY), { [TODAY]: 'won' }]);
    assert.equal(page.play('d').reload().moves, 'd');
  });

  test("a day's challenge completes no day on a page where days are plain deals", () => {
    const deal = linkTo(klondike, gameOf({ deal: LADDER }), TODAY, { challenge: FOUR_CARDS });
    const daysWith = (dailyMode) =>
      new Page({ urlParam: 'deal', dailyMode }, { query: { deal } }).play(FOUR_UP).statistics.daily.days;
    assert.deepEqual([daysWith('deal'), daysWith('challenge')], [{}, { [TODAY]: 'won' }]);
  });
});

test('New challenge deals a challenge that is no daily', async () => {
  const page = new Page({ seed: 1 }).choose('difficulty', 'easy');
  page.commands.newChallenge.run();
  const { attempt } = await page.dealt();
  assert.deepEqual([attempt.day, attempt.difficulty, stateOf(page).status], [null, 'easy', 'open']);
});
