import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../../../src/games/klondike/engine/index.js';
import { cardsHome } from '../../../../src/games/klondike/engine/position.js';
import { CasualTable } from '../../../../src/games/klondike/solver/casual-table.js';
import { raterFor } from '../../../../src/games/klondike/solver/rater.js';
import { isWonByPlayouts } from '../../../../src/games/klondike/solver/playouts.js';
import { cardOf } from '../../../../src/games/klondike/solver/steps.js';
import { readData } from '../../../data/index.js';
import { finish, gameNumber } from './games.js';

/** Calls `before` with the table and the arguments of each call of a method, until the test ends. */
function watch(t, name, before) {
  const original = CasualTable.prototype[name];
  CasualTable.prototype[name] = function (...args) {
    before(this, ...args);
    return original.apply(this, args);
  };
  t.after(() => void (CasualTable.prototype[name] = original));
}

/** Each change to the table, as the engine's move. */
const MOVES = {
  draw: () => 'd',
  recycle: (table) => table.wasteTop() >= 0 && 'r',
  sendWasteHome: (table) => `wf${cardOf(table.wasteTop())[1]}`,
  sendTopHome: (table, column) => `t${column + 1}f${cardOf(table.topOf(column))[1]}`,
  buildWaste: (table, target) => `wt${target + 1}`,
  moveRun: (table, column, index, target) => `t${column + 1}t${target + 1}:${table.sizeOf(column) - index}`,
};

test('the engine accepts every move of a casual game, and agrees on how it ends', (t) => {
  let game;
  for (const [name, moveOf] of Object.entries(MOVES)) {
    watch(t, name, (...call) => {
      const move = moveOf(...call);
      if (move) game = game.play(move);
    });
  }
  let wins = 0;
  for (let seed = 0; seed < 40; seed++) {
    const start = gameNumber(seed);
    const play = raterFor(start.rules).casualGames(start);
    for (let round = 0; round < 4; round++) {
      game = start;
      const isWon = play();
      assert.equal(cardsHome(game.position) === 52, isWon, `seed ${seed}`);
      if (isWon) wins++;
    }
  }
  assert.ok(wins >= 10 && wins <= 80, `${wins} wins`);
});

test('a casual game reads no hidden card', (t) => {
  let reads = 0;
  watch(t, 'cardAt', (table, column, index) => {
    reads++;
    if (index < table.hiddenIn(column)) assert.fail(`card ${index} of column ${column} is hidden`);
  });
  for (let seed = 0; seed < 40; seed++) {
    const start = gameNumber(seed);
    raterFor(start.rules).casualGames(start)();
  }
  assert.ok(reads > 10_000);
});

test('neither casual games nor playouts win a deal that is labelled unwinnable', () => {
  const lost = readData('labelled-deals').filter(
    ({ seed, verdict }) => seed <= 60 && verdict === 'unwinnable',
  );
  assert.ok(lost.length >= 50);
  for (const deal of lost) {
    const start = Game.start(deal);
    const play = raterFor(start.rules).casualGames(start);
    assert.ok(!Array.from({ length: 20 }, play).includes(true), JSON.stringify(deal));
    assert.equal(finish(isWonByPlayouts(start)), false, JSON.stringify(deal));
  }
});
