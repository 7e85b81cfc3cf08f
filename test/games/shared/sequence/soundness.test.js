// The search skips late moves, late arrivals and boards that lack bases. A plain one skips nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DECK, rankOf } from '../../../../src/core/cards.js';
import { VisitedBoards } from '../../../../src/games/shared/clearing/visited.js';
import { search } from '../../../../src/games/shared/clearing/search.js';
import { seededRandom, shuffled } from '../../../../src/core/random.js';
import { SequencePuzzle } from '../../../../src/games/shared/sequence/puzzle.js';
import { runAtOnce } from '../../../../src/core/slices.js';
import { seedsTo } from '../clearing/play.js';

/** A few neighbouring ranks, which may reach round from king to ace, so that many cards fit. */
function smallSpread(seed) {
  const random = seededRandom(`spread ${seed}`);
  const [lowest, span] = [random(13), 4 + random(3)];
  const deck = DECK.filter((card) => (rankOf(card) + lowest) % 13 < span);
  const cards = shuffled(deck, random);
  const heaps = [0, 1, 2, 3].map((index) => ({
    id: `t${index}`,
    cards: cards.splice(0, 1 + random(3)),
    covers: index < 2 && random(2) ? [index + 1, index + 2] : [],
  }));
  return { heaps, waste: [cards.pop()], stock: cards.slice(0, random(9)), wraps: seed % 2 === 0 };
}

/** The fewest cards that any line leaves, and the fewest draws of any win. */
function plainSearch({ heaps, waste, stock, wraps }) {
  const best = { left: Infinity, draws: Infinity };
  const seen = new Set();
  function visit(heights, rank, draws) {
    const key = `${heights} ${rank} ${draws}`;
    if (seen.has(key)) return;
    seen.add(key);
    const left = heights.reduce((sum, height) => sum + height);
    best.left = Math.min(best.left, left);
    if (!left) best.draws = Math.min(best.draws, draws);
    if (draws < stock.length) visit(heights, rankOf(stock.at(-1 - draws)), draws + 1);
    for (const [index, { cards, covers }] of heaps.entries()) {
      if (!heights[index] || covers.some((cover) => heights[cover])) continue;
      const played = rankOf(cards[heights[index] - 1]);
      const gap = Math.abs(played - rank);
      if (gap === 1 || (wraps && gap === 12)) visit(heights.with(index, heights[index] - 1), played, draws);
    }
  }
  const heights = heaps.map(({ cards }) => cards.length);
  visit(heights, rankOf(waste[0]), 0);
  return best;
}

const CASES = seedsTo(600)
  .map(smallSpread)
  .map((spread) => ({ spread, puzzle: new SequencePuzzle(spread), plain: plainSearch(spread) }));

test('the search wins just what a plain one does, with as few draws', () => {
  for (const { spread, puzzle, plain } of CASES) {
    const { verdict, line } = runAtOnce(search(puzzle, { maxNodes: Infinity, shortens: true }));
    assert.equal(verdict, plain.left ? 'unwinnable' : 'winnable', JSON.stringify(spread));
    if (!plain.left) assert.equal(line.at(-1).time, plain.draws, JSON.stringify(spread));
  }
  const won = CASES.filter(({ plain }) => !plain.left).length;
  assert.ok(won > 100 && won < 500, `${won} were won`);
});

test('playing on leaves as few cards as any line', () => {
  for (const { spread, puzzle, plain } of CASES) {
    const { line } = runAtOnce(search(puzzle, { maxNodes: Infinity, playsOn: true }));
    assert.equal(puzzle.cardsLeft(line.at(-1).table), plain.left, JSON.stringify(spread));
  }
});

test('a want of bases shows many losses at once, and only losses', () => {
  const cut = CASES.filter(({ puzzle }) => puzzle.isLost(puzzle.start, Infinity));
  assert.ok(cut.length > 100, `${cut.length} were cut`);
  assert.ok(cut.every(({ plain }) => plain.left > 0));
});

test('arrivals are remembered as a Map would, while the table grows', () => {
  const [arrivals, earliest, random] = [new VisitedBoards(), new Map(), seededRandom('arrivals')];
  for (let count = 0; count < 20_000; count++) {
    if (arrivals.needsRoom) assert.ok(runAtOnce(arrivals.makeRoom()));
    const [table, talon, time] = [random(100) << 21, random(50), random(20)];
    const key = `${table} ${talon}`;
    const isEarliest = time < (earliest.get(key) ?? Infinity);
    if (isEarliest) earliest.set(key, time);
    assert.equal(arrivals.isEarliest(table, talon, time), isEarliest);
  }
});
