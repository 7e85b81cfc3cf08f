// Small endings, each searched by the solver and by trying every legal move.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RANKS, SUITS } from '../../../src/core/cards.js';
import { seededRandom, shuffled } from '../../../src/core/random.js';
import { runAtOnce } from '../../../src/core/slices.js';
import { isDeadEnd } from '../../../src/games/pyramid/engine/dead-end.js';
import { applyMove, legalMoves, parseMove, refusalOf } from '../../../src/games/pyramid/engine/moves.js';
import { isWon, PLACES, unseenCards } from '../../../src/games/pyramid/engine/position.js';
import { solution } from '../../../src/games/pyramid/solver/finder.js';
import { PyramidPuzzle } from '../../../src/games/pyramid/solver/puzzle.js';
import { seedsTo } from '../shared/clearing/play.js';

const PASSES = [1, 1, 1, 2, 2, 3, 40, 'unlimited'];

/** Whole pairs of a few ranks and some kings, as a real game leaves. */
function smallEnding(seed) {
  const random = seededRandom(`ending ${seed}`);
  const pairs = SUITS.flatMap((suit) => [0, 2, 5].map((low) => [RANKS[low] + suit, RANKS[11 - low] + suit]));
  const kings = ['KC', 'KD'].slice(random(3));
  const cards = shuffled(
    [
      ...shuffled(pairs, random)
        .slice(0, 4 + random(3))
        .flat(),
      ...kings,
    ],
    random,
  );
  const pyramid = cards.splice(0, 3 + random(6));
  const waste = cards.splice(0, random(cards.length + 1));
  const passes = PASSES[seed % PASSES.length];
  const places = PLACES.map((_, place) => pyramid[place] ?? null);
  const pass = passes === 1 ? 1 : 1 + random(2);
  return { rules: { passes }, position: { places, stock: cards, waste, removed: [], pass } };
}

/** The fewest moves to a position that `holds`, or Infinity, by a breadth-first search of every legal move. */
function movesToReach({ position: start, rules }, holds) {
  const keyOf = ({ places, stock, waste, pass }) =>
    `${places.join('')} ${stock} ${waste} ${rules.passes <= 3 ? pass : ''}`;
  const found = new Map([[keyOf(start), { position: start, moves: 0 }]]);
  for (const { position, moves } of found.values()) {
    if (holds(position)) return moves;
    for (const next of legalMoves(position, rules).map((move) => applyMove(position, move))) {
      if (!found.has(keyOf(next))) found.set(keyOf(next), { position: next, moves: moves + 1 });
    }
  }
  return Infinity;
}

const canReach = (ending, holds) => movesToReach(ending, holds) < Infinity;

/** These are won only by telling apart two talons beside one table: by their order, and the last by their ranks. */
const RARE_SEEDS = [690, 1852, 6777, 85182];

const ENDINGS = [...seedsTo(320), ...RARE_SEEDS]
  .map(smallEnding)
  .map((ending) => ({ ...ending, canBeWon: canReach(ending, isWon) }));

test('the solver wins just the endings that a plain search does, by legal moves', () => {
  for (const ending of ENDINGS) {
    const { verdict, moves } = runAtOnce(solution(ending, Infinity));
    assert.equal(verdict, ending.canBeWon ? 'winnable' : 'unwinnable', JSON.stringify(ending));
    const end = moves.map(parseMove).reduce((position, move) => {
      assert.equal(refusalOf(position, ending.rules, move), null);
      return applyMove(position, move);
    }, ending.position);
    assert.equal(isWon(end), ending.canBeWon);
  }
  const won = ENDINGS.filter(({ canBeWon }) => canBeWon).length;
  assert.ok(won > 80 && won < 240, `${won} were won`);
});

test('with no king in the waste, a win has as few moves as that of a plain search', () => {
  const endings = ENDINGS.filter(
    ({ canBeWon, position }) => canBeWon && !position.waste.some((card) => card[0] === 'K'),
  );
  assert.ok(endings.length > 60, `${endings.length} endings`);
  for (const ending of endings) {
    const { moves } = runAtOnce(solution(ending, Infinity));
    assert.equal(moves.length, movesToReach(ending, isWon), JSON.stringify(ending));
  }
});

test('a want of partners shows many losses at once, and only losses', () => {
  const cut = ENDINGS.filter(({ position }) => {
    const puzzle = new PyramidPuzzle(position, Infinity);
    return puzzle.isLost(puzzle.start);
  });
  assert.ok(cut.length > 30, `${cut.length} were cut`);
  assert.ok(cut.every(({ canBeWon }) => !canBeWon));
});

test('a dead end is just a position from which no card can go, once the stock has been seen', () => {
  let deadEnds = 0;
  for (const ending of ENDINGS.slice(0, 120)) {
    const { rules } = ending;
    const random = seededRandom(JSON.stringify(ending.position));
    for (let { position } = ending, count = 0; count < 16 && !isWon(position); count++) {
      const { length } = position.removed;
      const isStuck = !canReach({ position, rules }, ({ removed }) => removed.length > length);
      assert.equal(isDeadEnd(position, rules), isStuck && !unseenCards(position).length);
      if (isStuck) deadEnds++;
      const moves = legalMoves(position, rules);
      if (!moves.length) break;
      position = applyMove(position, moves[random(moves.length)]);
    }
  }
  assert.ok(deadEnds > 100, `${deadEnds} dead ends`);
});
