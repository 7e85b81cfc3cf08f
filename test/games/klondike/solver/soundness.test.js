import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../../../src/games/klondike/engine/index.js';
import { seededRandom } from '../../../../src/core/random.js';
import { Board } from '../../../../src/games/klondike/solver/board.js';
import { DEAD, Deadlocks, WASTE } from '../../../../src/games/klondike/solver/deadlock.js';
import { KeyTable } from '../../../../src/games/klondike/solver/key-table.js';
import { search } from '../../../../src/games/klondike/solver/search.js';
import { Visited } from '../../../../src/games/klondike/solver/visited.js';
import { readData } from '../../../data/index.js';
import { exhaustiveVerdict, latePosition } from './exhaustive.js';
import { finish, gameNumber, playAll, playCarelessly, RULE_SETS } from './games.js';

/** `SOLVER_ROUNDS=10` makes a long run of these tests. */
const ROUNDS = Number(process.env.SOLVER_ROUNDS ?? 1);

/** The ways to keep the talon's order in a deadlock that hold for a board. */
const spansFor = ({ layout, recycles }) => [
  0,
  ...(layout.draw === 3 ? [3, 9] : []),
  ...(recycles ? [] : [WASTE]),
];

/** The first span with which the board is a deadlock, if any. One table serves them all, as in a search. */
function deadlockSpan(board) {
  const table = new KeyTable();
  const deadlocks = new Deadlocks(board.layout, table);
  return spansFor(board).find((span) => {
    for (;;) {
      if (table.isCrowded()) finish(table.grow());
      const state = deadlocks.judge(board, span, 100);
      if (state) return state === DEAD;
    }
  });
}

const isDeadlocked = (board) => deadlockSpan(board) !== undefined;

/** Compares the solver with a reference wherever that reaches a verdict, and counts those cases. */
function compare(cases, reference) {
  const counts = { winnable: 0, unwinnable: 0, unknown: 0, deadlocked: 0, byFront: 0, byWaste: 0 };
  for (const { position, rules } of cases) {
    const board = Board.of(position, rules);
    const expected = reference(position, rules);
    counts[expected]++;
    if (expected === 'unknown') continue;
    const about = JSON.stringify({ position, rules });
    assert.equal(finish(search(board, Infinity)).verdict, expected, about);
    // A short search never looks for deadlocks, so they are also checked by themselves.
    const span = deadlockSpan(board);
    if (span !== undefined) {
      assert.equal(expected, 'unwinnable', about);
      counts[span === WASTE ? 'byWaste' : span ? 'byFront' : 'deadlocked']++;
    }
  }
  return counts;
}

function assertTelling(t, counts, least) {
  t.diagnostic(JSON.stringify(counts));
  for (const name of ['winnable', 'unwinnable', 'deadlocked']) {
    assert.ok(counts[name] >= least, `only ${counts[name]} cases were ${name}`);
  }
  assert.ok(counts.byFront >= 3 && counts.byWaste >= 3, 'too few deadlocks rest on the order of the talon');
}

test('verdicts on late positions equal those of a plain exhaustive search', (t) => {
  const random = seededRandom('late');
  const cases = Array.from({ length: 1400 * ROUNDS }, (_, index) => ({
    position: latePosition(random),
    rules: RULE_SETS[index % RULE_SETS.length],
  }));
  // Most are plain wins. The slow search is spent on all that the solver gives up, and a few others.
  const telling = cases.filter(({ position, rules }, index) => {
    const board = Board.of(position, rules);
    return index % 51 === 0 || isDeadlocked(board) || finish(search(board, Infinity)).verdict !== 'winnable';
  });
  const counts = compare(telling, (position, rules) => exhaustiveVerdict(position, rules, 1500));
  assertTelling(t, counts, 20);
});

test('pruning changes no verdict in mid-game', (t) => {
  const cases = Array.from({ length: 300 * ROUNDS }, (_, seed) =>
    playCarelessly(gameNumber(seed), seed % 150),
  );
  const unpruned = (position, rules) => finish(search(Board.of(position, rules), 20_000, 'none')).verdict;
  assertTelling(t, compare(cases, unpruned), 5);
});

test("no position on another solver's winning lines is a deadlock", () => {
  for (const { moves, ...deal } of readData('winning-lines')) {
    let game = Game.start(deal);
    for (const move of moves.split(' ')) {
      if (move !== 'd')
        assert.equal(isDeadlocked(Board.of(game.position, game.rules)), false, `seed ${deal.seed}`);
      game = game.play(move);
    }
  }
});

test('the table of visited boards keeps every board as it grows, and says when it is full', () => {
  const visited = new Visited();
  const boardOf = (n) => ({ layout: {}, keyLow: () => n >> 1, keyHigh: () => n & 1 });
  let count = 0;
  do if (!visited.add(boardOf(count++))) assert.fail(`board ${count} was taken for another`);
  while (!visited.isCrowded() || finish(visited.grow()));
  assert.ok(count > 3_000_000);
  for (let n = 0; n < count; n += 997) assert.equal(visited.add(boardOf(n)), false);
});

test('with limited passes, a board is entered again only with more of the stock ahead', () => {
  const visited = new Visited();
  const round = [...Array(24).fill('d'), 'r'];
  const isNewAfter = (moves) => {
    const { position, rules } = playAll(Game.start({ seed: 1, passes: 3 }), moves);
    return visited.add(Board.of(position, rules));
  };
  assert.equal(isNewAfter([...round, 'd']), true);
  assert.equal(isNewAfter([...round, 'd', 'd']), false);
  assert.equal(isNewAfter(round), true);
  assert.equal(isNewAfter(['d', 'd']), true);
  assert.equal(isNewAfter(round), false);
});
