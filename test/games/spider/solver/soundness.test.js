// The search that proves a loss, against one with no cuts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameAfter, playAll } from '../../../../src/core/game.js';
import { runAtOnce } from '../../../../src/core/slices.js';
import { Game } from '../../../../src/games/spider/engine/index.js';
import { applyMove } from '../../../../src/games/spider/engine/moves.js';
import { isWon } from '../../../../src/games/spider/engine/position.js';
import { moveOf } from '../../../../src/games/spider/solver/codes.js';
import { OPEN_WEIGHTS } from '../../../../src/games/spider/solver/evaluation.js';
import { exhaust } from '../../../../src/games/spider/solver/exhaust.js';
import { solve } from '../../../../src/games/spider/solver/index.js';
import { layoutOf } from '../../../../src/games/spider/solver/layout.js';
import { Tree } from '../../../../src/games/spider/solver/tree.js';
import { beforeLastDeal, playCasually, positionOf } from '../games.js';
import { columnTexts, searchPlainly } from '../plain-search.js';

function exhaustFrom(position, mostPositions) {
  const tree = new Tree(layoutOf(position), OPEN_WEIGHTS, mostPositions);
  const outcome = runAtOnce(exhaust(tree, mostPositions, (node) => tree.isWon(node)));
  const positionAt = (node) => tree.lineTo(node).map(moveOf).reduce(applyMove, position);
  return { outcome, positions: () => Array.from({ length: tree.size }, (_, node) => positionAt(node)) };
}

const keysOf = (positions) =>
  new Set(
    positions.map(
      (one) => `${one.stock.length} ${one.stock.length ? columnTexts(one) : columnTexts(one).sort()}`,
    ),
  );

test('a proof of a loss has met every position that a plain search meets', async () => {
  for (const seed of [26, 68, 99, 142, 181, 214, 273, 292, 352]) {
    const game = beforeLastDeal(playCasually(Game.start({ seed, suits: 4 })).end);
    const { outcome, positions } = exhaustFrom(game.position, 600);
    assert.equal(outcome, 'none');
    assert.deepEqual(keysOf(positions()), keysOf(searchPlainly(game.position, isWon, Infinity).positions));
    assert.equal((await solve(game)).verdict, 'unwinnable');
  }
});

test('the order of the columns matters while a deal is to come', () => {
  // Only the last column is dealt the ace that finishes the spades.
  const others = ['KH', 'KH', 'KH', 'KH', 'KD', 'KD', 'KD', 'KD'];
  const position = positionOf(
    ['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', ...others, 'QC'],
    'KC KC KC KC KC KC KC KC KC AS',
  );
  const tree = new Tree(layoutOf(position), OPEN_WEIGHTS, 20_000);
  const isFinished = (node) => !tree.nextDealAt(node) && tree.cardCountAt(node) < 31;
  const line = runAtOnce(exhaust(tree, 20_000, isFinished));
  assert.equal(line.length, searchPlainly(position, ({ runs }) => runs.length > 0, Infinity).distance);
});

test('near a win, it finds a line as short as a plain search does', async () => {
  const start = Game.start({ seed: 3, suits: 2 });
  const won = playAll(start, (await solve(start)).moves);
  const { position } = gameAfter(won, won.moveCount - 2);
  const { outcome } = exhaustFrom(position, 20_000);
  assert.equal(outcome.length, searchPlainly(position, isWon, Infinity).distance);
  assert.ok(isWon(outcome.map(moveOf).reduce(applyMove, position)));
});

test('a search that runs out of room proves nothing', () => {
  assert.equal(exhaustFrom(Game.start({ seed: 1 }).position, 500).outcome, 'unknown');
});
