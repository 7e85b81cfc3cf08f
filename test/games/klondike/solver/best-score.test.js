import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom } from '../../../../src/core/random.js';
import { Game } from '../../../../src/games/klondike/engine/index.js';
import { richestLine } from '../../../../src/games/klondike/solver/best-score.js';
import { Board } from '../../../../src/games/klondike/solver/board.js';
import { findHint } from '../../../../src/games/klondike/solver/hint.js';
import { bestScore, hint } from '../../../../src/games/klondike/solver/index.js';
import { readData } from '../../../data/index.js';
import { exhaustiveMostHome } from './exhaustive.js';
import { finish, followHints, playAll, playCarelessly, rebuilt, RULE_SETS } from './games.js';

/** `SOLVER_ROUNDS=10` makes a long run of these tests. */
const ROUNDS = Number(process.env.SOLVER_ROUNDS ?? 1);

const vegasDeals = (draw, verdict, count) =>
  readData('labelled-deals')
    .filter((deal) => deal.draw === draw && deal.passes === draw && deal.verdict === verdict)
    .slice(0, count)
    .map(({ seed }) => Game.start({ seed, draw, scoring: 'vegas' }));

const lostDeals = [1, 3].flatMap((draw) => vegasDeals(draw, 'unwinnable', 2));

test('the search sends as many cards home as a plain search of every legal move', () => {
  const random = seededRandom('most cards home');
  const ruleSets = [...RULE_SETS, { draw: 1, passes: 1 }, { draw: 3, passes: 2 }];
  let gains = 0;
  for (let number = 0; number < 60 * ROUNDS; number++) {
    const start = Game.start({ seed: number, ...ruleSets[number % ruleSets.length] });
    const { position, rules } = playCarelessly(start, 20 + random(60), random);
    const mostHome = exhaustiveMostHome(position, rules, 400);
    if (mostHome === undefined) continue;
    const root = Board.of(position, rules);
    const end = finish(richestLine(root)).reduce((board, step) => board.after(step), root);
    assert.equal(end.cardsHome(), mostHome, JSON.stringify({ position, rules }));
    if (mostHome > root.cardsHome()) gains++;
  }
  assert.ok(gains > 5, `${gains}`);
});

test('smart hints reach the score that they name, end on their highest score, and then stop', async () => {
  for (const start of lostDeals) {
    const best = await bestScore(start);
    assert.equal(playAll(start, best.moves).score, best.score);
    const { end, turns } = await followHints(start, 'smart');
    assert.equal(end.score, best.score);
    for (const { game, reason, score } of turns) {
      assert.deepEqual([reason, score], ['unwinnable', best.score]);
      assert.ok(game.score < end.score);
    }
    assert.deepEqual(await bestScore(end), { score: end.score, moves: [] });
  }
});

test('after careless moves, hints never end below the score in hand, even in a rebuilt game', async () => {
  for (const start of [lostDeals[0], lostDeals[2]]) {
    const game = playCarelessly(start, 30);
    const { end, turns } = await followHints(game, 'smart', rebuilt);
    assert.equal(end.score, (await bestScore(game)).score);
    assert.ok(turns.every((turn) => turn.game.score < end.score));
  }
});

test('a hint after several unplanned draws searches once, not once for each draw', () => {
  const nodesOf = (work) => [...work].reduce((sum, nodes) => sum + nodes, 0);
  for (const draw of [1, 3]) {
    for (const start of vegasDeals(draw, 'unwinnable', 2)) {
      finish(findHint(start, 'smart'));
      const game = playAll(start, Array(8).fill('d'));
      const oneSearch = nodesOf(richestLine(Board.of(game.position, game.rules)));
      assert.ok(nodesOf(findHint(game, 'smart')) <= oneSearch, `draw ${draw}, seed ${start.seed}`);
    }
  }
});

test('a winnable deal pays for all its cards', async () => {
  const [start] = vegasDeals(3, 'winnable', 1);
  const { score, moves } = await bestScore(start);
  assert.deepEqual([score, playAll(start, moves).status], [208, 'won']);
});

test('other scorings and fair hints name no score', async () => {
  const { seed } = lostDeals[0];
  const standard = Game.start({ seed, passes: 1 });
  assert.equal(await bestScore(standard), null);
  assert.deepEqual(Object.keys(await hint(standard)), ['move', 'reason']);
  assert.equal((await hint(lostDeals[0], { mode: 'fair' })).score, undefined);
});
