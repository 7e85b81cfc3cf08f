import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { GAMES } from '../../scripts/games.js';
import { addDays } from '../../src/core/day.js';
import { dailyDifficulty, DIFFICULTY_LEVELS } from '../../src/core/difficulty.js';
import { playAll } from '../../src/core/game.js';
import { parseChallenge } from '../../src/core/goal.js';
import { withChallenge } from '../../src/core/record.js';
import { Game, goalProgress, goalStatus, verify } from '../../src/games/klondike/engine/index.js';
import { readData } from '../data/index.js';
import { FAMILY } from '../games/family/games.js';

const engineOf = (name) => FAMILY.find((game) => game.name === name).engine;

/** The ace and the two of spades can go to the foundation at once, and the two can come back onto a red three. */
const DEAL = `3H  6H 7H  9H AC 5H  QH 7C 4D 8C  2C TD QD 2S AS  4C 3S TH 7S KH KC  5D 4S 8D 3D AD TS 7D
  JS AH 8S TC 6D 6S QC 9D 3C 8H 2D 9C 5C JH JD KS JC 5S 9S 4H QS KD 2H 6C`;
const after = (...moves) => playAll(Game.start({ deal: DEAL }), moves);

describe('a goal', () => {
  test('is read as people type it, and written in one way', () => {
    for (const [goal, ...typed] of [
      ['win', ' WIN ', '', null],
      ['cards:20', 'Cards : 20', 'cards 020', 'card=20'],
      ['rank:Q', 'rank:q', 'RANK: Queen', 'rank:queens', 'rank:12'],
      ['rank:T', 'rank:10', 'rank:ten'],
      ['rank:6', 'rank:sixes'],
      ['rank:A', 'rank:1', 'rank:aces'],
      ['score:-3', 'score: -3'],
      ['score:0', 'score:-0', 'score:+0'],
    ]) {
      for (const text of [goal, ...typed]) assert.equal(parseChallenge({ goal: text }).goal, goal);
    }
    assert.deepEqual(parseChallenge({ maxMoves: ' 40 ' }), { goal: 'win', maxMoves: 40 });
  });

  test('that cannot be read is a bad option, and so is such a limit', () => {
    for (const goal of ['lose', 'cards', 'cards:0', 'cards:2.5', 'rank:14', 'score:lots', 'win:3', {}]) {
      assert.throws(() => parseChallenge({ goal }), { code: 'bad-option', message: /^goal must be/ });
    }
    for (const maxMoves of [0, -1, 2.5, 'ten', NaN, 20_001, []]) {
      assert.throws(() => parseChallenge({ maxMoves }), { code: 'bad-option', message: /^maxMoves must be/ });
    }
  });

  test('that makes no sense for the game says why', () => {
    for (const [name, rules, goal, message] of [
      ['freecell', {}, 'score:10', /freecell keeps no score$/],
      ['klondike', { scoring: 'none' }, 'score:10', /keeps no score under these rules/],
      ['klondike', { penalties: ['time'] }, 'score:10', /depends on the clock/],
      ['klondike', {}, 'score:746', /no score is above 745/],
      ['klondike', { scoring: 'vegas' }, 'score:209', /no score is above 208/],
      ['klondike', {}, 'cards:53', /only 52 cards/],
      ['spider', {}, 'score:500', /500 at the deal already/],
      ['pyramid', {}, 'cards:29', /only 28 cards/],
      ['pyramid', {}, 'score:1291', /no score is above 1290/],
      ['tripeaks', {}, 'score:84901', /no score is above 84900/],
      ['tripeaks', { deal: DEAL.replace(/\s+/g, ' ') }, 'rank:J', /no card of that rank/],
      ['golf', {}, 'score:35', /35 at the deal already/],
      ['golf', {}, 'score:-17', /no score is below -16/],
    ]) {
      const engine = engineOf(name);
      assert.throws(() => engine.goalStatus(engine.Game.start(rules), { goal }), {
        code: 'bad-option',
        message,
      });
    }
  });

  test('can be met by the last move that the limit allows, but not by a later one', () => {
    const challenge = { goal: 'cards:2', maxMoves: 2 };
    assert.deepEqual(goalProgress(after('t5fS'), challenge), {
      status: 'open',
      done: 1,
      of: 2,
      movesLeft: 1,
    });
    assert.equal(goalStatus(after('t5fS', 't5fS'), challenge), 'met');
    const late = after('t5fS', 'd', 't5fS');
    assert.deepEqual(goalProgress(late, challenge), { status: 'missed', done: 1, of: 2, movesLeft: 0 });
    assert.equal(goalStatus(late.undo().undo(), challenge), 'open');
  });

  test('stays met when a card is taken back or the score falls', () => {
    const game = after('t5fS', 't5fS', 'fSt1');
    assert.deepEqual(goalProgress(game, { goal: 'cards:2' }), {
      status: 'met',
      done: 2,
      of: 2,
      movesLeft: null,
    });
    assert.equal(game.score, 15);
    assert.equal(goalStatus(game, { goal: 'score:30', maxMoves: 2 }), 'met');
  });

  test('is missed at a dead end, and by a win that falls short of the score', () => {
    const golf = engineOf('golf');
    let stuck = golf.Game.start({ seed: 1 });
    while (stuck.status === 'playing') stuck = stuck.play(stuck.legalMoves()[0]);
    assert.equal(golf.goalStatus(stuck, { goal: 'cards:30' }), 'missed');

    const [{ seed, draw, moves }] = readData('winning-lines');
    const won = playAll(Game.start({ seed, draw }), moves.split(' '));
    assert.equal(goalStatus(won), 'met');
    assert.equal(goalStatus(won, { maxMoves: won.moveCount - 1 }), 'missed');
    assert.equal(goalStatus(won, { goal: 'score:745' }), 'missed');
  });
});

describe('the record of a challenge', () => {
  const challenge = { goal: 'cards:2', maxMoves: 3 };
  const plain = after('t5fS', 't5fS').toRecord();
  const record = withChallenge(plain, challenge);

  test('has version 2, and an ordinary record keeps version 1', () => {
    assert.deepEqual(record, { ...plain, version: 2, ...challenge });
    assert.equal(withChallenge(plain, parseChallenge({})), plain);
    assert.equal(plain.version, 1);
  });

  test('is judged by its own goal, which must be the expected one', () => {
    assert.equal(verify(record).goalStatus, 'met');
    assert.equal(verify(record, { deal: DEAL, goal: 'Cards: 2', maxMoves: 3 }).goalStatus, 'met');
    for (const expected of [
      { goal: 'cards:3', maxMoves: 3 },
      { goal: 'cards:2', maxMoves: null },
      { deal: DEAL },
    ]) {
      assert.throws(() => verify(record, expected), { code: 'mismatch', message: /goal|maxMoves/ });
    }
  });

  test('may leave its goal to `expected`, but `expected` may not name it without a value', () => {
    assert.equal(verify(plain, { goal: 'cards:2', maxMoves: 1 }).goalStatus, 'missed');
    assert.equal(verify(plain, challenge).goalStatus, 'met');
    for (const blank of [{ goal: undefined }, { maxMoves: undefined }]) {
      assert.throws(() => verify(plain, { ...challenge, ...blank }), { code: 'bad-option' });
    }
  });

  test('with a bad goal or limit is a bad record', () => {
    for (const fields of [{ goal: 'cards:53' }, { goal: 'nonsense' }, { maxMoves: 0 }]) {
      assert.throws(() => Game.fromRecord({ ...record, ...fields }), { code: 'bad-record' });
    }
  });

  test('that an earlier release wrote still verifies', () => {
    for (const { record, goalStatus } of readData('records-v2')) {
      assert.equal(engineOf(record.format).verify(record).goalStatus, goalStatus);
    }
  });
});

test('each day has daily challenges of all four difficulties, and each game goes through all four', () => {
  const days = [0, 1, 2, 3].map((count) => addDays('2026-12-30', count));
  for (const day of days) {
    const levels = Object.keys(GAMES).map((name) => dailyDifficulty(name, day));
    assert.deepEqual(new Set(levels), new Set(DIFFICULTY_LEVELS));
  }
  for (const name of [...Object.keys(GAMES), 'forty-thieves']) {
    assert.deepEqual(new Set(days.map((day) => dailyDifficulty(name, day))), new Set(DIFFICULTY_LEVELS));
  }
  assert.equal(dailyDifficulty('golf', '1970-01-02'), 'medium');
});
