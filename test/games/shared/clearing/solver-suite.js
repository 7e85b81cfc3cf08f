// What the solvers of Pyramid, TriPeaks and Golf all promise. Each game runs it with its own parts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAll } from '../../../../src/core/game.js';
import { seededRandom, shuffled } from '../../../../src/core/random.js';
import { runAtOnce } from '../../../../src/core/slices.js';
import { readData } from '../../../data/index.js';
import { assertLeanWin, followHints, playCarelessly, seedsTo } from './play.js';

const LABELS_SAMPLED = 3;

/** The same game to a player's eye, with the `hidden` cards in another order. */
function withHiddenShuffled(engine, game, hidden) {
  const others = shuffled(hidden, seededRandom(game.deal));
  const cards = game.deal.split(' ').map((card) => others[hidden.indexOf(card)] ?? card);
  assert.notEqual(cards.join(' '), game.deal);
  return playAll(engine.start({ ...game.rules, deal: cards.join(' ') }), game.moves);
}

/** `winnable` and `unwinnable` are the options of one such deal each. */
export function testSolver({ engine, searches, solver, course, hiddenCards, winnable, unwinnable }) {
  const labels = readData('family-labels').filter(({ game }) => game === engine.name);

  test('verdicts agree with the labels, and a win has no idle move', async () => {
    for (const label of labels) {
      for (const seed of new Set([...seedsTo(LABELS_SAMPLED), label.unwinnable[0]])) {
        const game = engine.start({ ...label.rules, seed });
        const { verdict, moves } = await solver.solve(game);
        assert.equal(verdict, label.unwinnable.includes(seed) ? 'unwinnable' : 'winnable', `seed ${seed}`);
        if (verdict === 'winnable') assertLeanWin(game, moves);
      }
    }
  });

  test('a budget is kept, proves nothing by running out, and loses no win by growing', async () => {
    const verdicts = [];
    for (const maxNodes of [0, 10, 100, 1000, 10_000, 100_000]) {
      const { verdict, nodes } = await solver.solve(engine.start(winnable), { maxNodes });
      assert.ok(nodes <= maxNodes);
      verdicts.push(verdict);
    }
    assert.match(verdicts.join(' '), /^(unknown )+winnable( winnable)*$/);
  });

  test('a seed keeps its winnable and its graded deals', async () => {
    for (const { found, rating, ...options } of readData(`${engine.name}-seeds`)) {
      assert.equal(await solver.findWinnable(options), found, JSON.stringify(options));
      assert.deepEqual(await solver.rate(engine.start({ ...options, seed: found })), rating);
      if (options.difficulty !== 'any') assert.equal(rating.difficulty, options.difficulty);
    }
  });

  test('smart hints win a winnable deal in par', async () => {
    const { end } = followHints(searches, engine.start(winnable), 'smart');
    assert.deepEqual([end.status, end.moveCount], ['won', (await solver.review(end)).par]);
  });

  test('smart hints say that a deal is unwinnable, play on, and come to an end', () => {
    const { turns } = followHints(searches, engine.start(unwinnable), 'smart');
    assert.deepEqual([...new Set(turns.map(({ reason }) => reason))], ['unwinnable']);
  });

  test('fair hints come to an end, and give no verdict away', () => {
    const { turns } = followHints(searches, playCarelessly(engine.start(unwinnable), 20), 'fair');
    assert.ok(turns.length > 3);
    assert.ok(turns.every(({ reason }) => reason !== 'unwinnable'));
  });

  test('fair hints are the same wherever the hidden cards lie, and smart ones are not', () => {
    const choices = seedsTo(40)
      .map((seed) => playCarelessly(engine.start({ seed }), seed % 12))
      .filter((game) => game.legalMoves().length > 2)
      .slice(0, 5)
      .map((game) => [game, withHiddenShuffled(engine, game, hiddenCards(game))]);
    const differ = (mode) => (games) =>
      new Set(games.map((game) => JSON.stringify(runAtOnce(searches.hint(game, mode))))).size > 1;
    assert.ok(choices.some(differ('smart')));
    assert.ok(!choices.some(differ('fair')));
  });

  test('the deal of the tutorial can be won after its lessons', async () => {
    const moves = course.lessons.map(({ move }) => move);
    const game = playAll(course.start(), moves);
    assert.deepEqual(game.moves, moves);
    assert.equal(await solver.verdict(game), 'winnable');
  });
}
