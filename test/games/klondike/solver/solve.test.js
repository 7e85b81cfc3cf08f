import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../../../src/games/klondike/engine/index.js';
import { findWinnable, lastWinnable, solve } from '../../../../src/games/klondike/solver/index.js';
import { readData } from '../../../data/index.js';
import { gameNumber, playAll, playCarelessly } from './games.js';

const labelled = readData('labelled-deals');

/** Winnable seeds, by draw and passes, that tempting but unsound cuts call unwinnable. */
const TRAP_SEEDS = {
  '1 unlimited': [11, 12, 25, 112, 145, 565],
  '3 unlimited': [2, 5, 73, 75, 139, 145, 363],
  '1 1': [3, 21],
  '3 3': [7, 8, 52, 53],
};

async function assertAgrees(deal) {
  const game = Game.start(deal);
  const { verdict, moves } = await solve(game);
  assert.equal(verdict, deal.verdict, JSON.stringify(deal));
  if (verdict === 'winnable') assert.equal(playAll(game, moves).status, 'won');
  else assert.deepEqual(moves, []);
}

test('the first labelled deals get their labels', async () => {
  const sample = labelled.filter(({ seed, passes }) => seed <= (passes === 'unlimited' ? 25 : 6));
  assert.equal(sample.length, 62);
  for (const deal of sample) await assertAgrees(deal);
});

test('the trap seeds are won', async () => {
  const traps = labelled.filter(({ seed, draw, passes }) => TRAP_SEEDS[`${draw} ${passes}`].includes(+seed));
  assert.equal(traps.length, 19);
  for (const deal of traps) await assertAgrees(deal);
});

test('deals reported against another solver get their verdicts', async () => {
  for (const deal of readData('reported-deals')) await assertAgrees(deal);
});

test('a win from mid-game replays, and no single move of it can be left out', async () => {
  let wins = 0;
  for (let seed = 0; seed < 24; seed++) {
    const game = playCarelessly(gameNumber(seed), 25);
    const { verdict, moves } = await solve(game, { maxNodes: 20_000 });
    if (verdict !== 'winnable') continue;
    wins++;
    assert.ok(moves.length < 180, `${moves.length} moves`);
    const end = moves.reduce((before, move, index) => {
      assert.throws(() => assert.equal(playAll(before, moves.slice(index + 1)).status, 'won'));
      return before.play(move);
    }, game);
    assert.equal(end.status, 'won');
    assert.deepEqual(await solve(end), { verdict: 'winnable', moves: [], nodes: 0 });
  }
  assert.ok(wins >= 10);
});

test('a budget is kept to the node, and running out of it is unknown', async () => {
  for (const seed of [1, 9]) {
    const game = Game.start({ seed });
    const full = await solve(game);
    assert.deepEqual(await solve(game, { maxNodes: full.nodes }), full);
    for (const maxNodes of [0, full.nodes >> 1, full.nodes - 1]) {
      assert.deepEqual(await solve(game, { maxNodes }), { verdict: 'unknown', moves: [], nodes: maxNodes });
    }
  }
});

test('findWinnable gives the seed itself, or the first after it that is won', async () => {
  assert.equal(await findWinnable({ seed: 1 }), '1');
  assert.equal(await findWinnable({ seed: ' 9 ', penalties: ['time'] }), '9-1');
});

test('findWinnable holds for the rules in force, with or without a seed', async () => {
  for (const options of [{}, { seed: '' }, { seed: 1, scoring: 'vegas' }, { seed: 1, draw: 3, passes: 1 }]) {
    const seed = await findWinnable(options);
    assert.equal((await solve(Game.start({ ...options, seed }))).verdict, 'winnable', seed);
  }
});

test('findWinnable shortens a seed at the limit to fit its suffix', async () => {
  const seed = await findWinnable({ seed: '🂡'.repeat(200), draw: 3, passes: 1 });
  assert.match(seed, /^🂡+-\d+$/u);
  assert.equal([...seed].length, 200);
});

test('lastWinnable finds the move that lost the game', async () => {
  let spoiled = 0;
  for (let seed = 1; seed < 24; seed += 2) {
    const game = playCarelessly(gameNumber(seed), 120);
    const kept = await lastWinnable(game);
    const verdictAfter = async (count) =>
      (await solve(playAll(gameNumber(seed), game.moves.slice(0, count)))).verdict;
    if (kept !== null) assert.equal(await verdictAfter(kept), 'winnable');
    if (kept === game.moves.length) continue;
    assert.equal(await verdictAfter(kept === null ? 0 : kept + 1), 'unwinnable');
    if (kept !== null) spoiled++;
  }
  assert.ok(spoiled >= 5);
});

test('lastWinnable keeps all of a winnable game, and is null for a hopeless deal', async () => {
  assert.equal(await lastWinnable(Game.start({ seed: 1 })), 0);
  assert.equal(await lastWinnable(Game.start({ seed: 1 }).play('d')), 1);
  assert.equal(await lastWinnable(Game.start({ seed: 9 }).play('d')), null);
});
