import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isWon, playOut, PLAYERS } from '../../../../bench/solver-players.js';
import { DIFFICULTY_LEVELS } from '../../../../src/core/difficulty.js';
import { firstRatedSeed, GAMES_PER_DEAL, rateDeal } from '../../../../src/core/rating.js';
import { seededRandom } from '../../../../src/core/random.js';
import { Game } from '../../../../src/games/klondike/engine/index.js';
import { findWinnable, rate, solve } from '../../../../src/games/klondike/solver/index.js';
import { readData } from '../../../data/index.js';
import { finish, playAll, playCarelessly } from './games.js';

test('a seed keeps its graded deal, which rates as that grade and can be won', async () => {
  for (const { found, chance, ...options } of readData('graded-seeds')) {
    assert.equal(await findWinnable(options), found, JSON.stringify(options));
    const game = Game.start({ ...options, seed: found });
    assert.deepEqual(await rate(game), { difficulty: options.difficulty, chance });
    // The other grades were won by casual games, whose moves have a test of their own.
    if (options.difficulty === 'expert') assert.equal(playAll(game, (await solve(game)).moves).status, 'won');
  }
});

test('a player that the grader does not know wins fewer deals at each grade', async () => {
  const wins = [];
  for (const difficulty of DIFFICULTY_LEVELS) {
    let won = 0;
    for (let number = 0; number < 15; number++) {
      const seed = await findWinnable({ seed: `${difficulty} ${number}`, difficulty });
      if (isWon(playOut(PLAYERS.casual, Game.start({ seed }), seededRandom(seed)))) won++;
    }
    wins.push(won);
  }
  const [easy, medium, hard, expert] = wins;
  assert.ok(easy >= 12 && easy > medium && medium > hard && hard > expert && expert === 0, `${wins}`);
});

test('any difficulty is the plain search for a winnable deal', async () => {
  for (const difficulty of ['any', null, ''])
    assert.equal(await findWinnable({ seed: 9, difficulty }), '9-1');
});

test('a grade is found without a seed, and however it is spelled', async (t) => {
  t.mock.method(Math, 'random', () => 0.5);
  const seed = await findWinnable({ difficulty: ' Medium ' });
  assert.match(seed, /^500000000(-\d+)?$/);
  assert.equal((await rate(Game.start({ seed }))).difficulty, 'medium');
});

test('a rating depends on the cards and the stock rules, not on the seed, the scoring or the moves', async () => {
  const game = Game.start({ seed: 1 });
  const rating = await rate(game);
  assert.ok(rating.chance > 0 && rating.chance < 1);
  assert.deepEqual(await rate(playCarelessly(game, 60)), rating);
  assert.deepEqual(await rate(Game.start({ deal: game.deal, scoring: 'none' })), rating);
  assert.ok((await rate(Game.start({ seed: 1, passes: 1 }))).chance < rating.chance);
});

test('a lost deal has no grade, and one that only the search wins is expert', async () => {
  assert.deepEqual(await rate(Game.start({ seed: 9 })), { difficulty: null, chance: 0 });
  // This win needs a card brought back from a foundation, which only the search does.
  assert.deepEqual(await rate(Game.start({ seed: 145 })), { difficulty: 'expert', chance: 0 });
});

const answering = (answer) =>
  function* (game) {
    yield 0;
    return answer(game);
  };

/** Grades stand-in deals, whose wins are given by seed and spread evenly over the games. */
const graderOf = (winsBySeed, proved = []) => ({
  thresholds: { easy: 150, medium: 50, hard: 4 },
  casualGames({ seed }) {
    const winsIn = (games) => Math.round((games * (winsBySeed[seed] ?? 0)) / GAMES_PER_DEAL);
    let games = 0;
    return () => winsIn(games) < winsIn(++games);
  },
  prove: answering(({ seed }) => proved.includes(seed)),
});

const standIn = (seed) => ({ seed, moveCount: 0 });
const hunt = (grade, ...grading) => finish(firstRatedSeed('s', standIn, graderOf(...grading), grade));

test('each threshold is the fewest wins of its grade', () => {
  const never = answering(() => false);
  const gradeOf = (wins) => finish(rateDeal(standIn('s'), graderOf({ s: wins }), never)).difficulty;
  const grades = ['easy', 'easy', 'medium', 'medium', 'hard', 'hard', 'expert', 'expert', null];
  assert.deepEqual([200, 150, 149, 50, 49, 4, 3, 1, 0].map(gradeOf), grades);
});

test('the hunt passes over other grades, and over deals that are not proved', () => {
  const wins = { s: 0, 's-1': 149, 's-2': 150, 's-3': 49, 's-4': 0 };
  const found = DIFFICULTY_LEVELS.map((grade) => hunt(grade, wins, ['s-4']));
  assert.deepEqual(found, ['s-2', 's-1', 's-3', 's-4']);
});

test('with no deal of the grade, the hunt gives the nearest winnable one, or else null', () => {
  assert.equal(hunt('easy', { s: 110, 's-7': 140, 's-9': 120 }), 's-7');
  assert.equal(hunt('expert', { s: 30, 's-7': 6, 's-9': 100 }), 's-7');
  assert.equal(hunt('medium', {}), null);
});
