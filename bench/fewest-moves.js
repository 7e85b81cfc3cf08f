// The fewest moves that win a deal of Pyramid, TriPeaks or Golf. These searches try single moves, and share no
// code with the solvers that they check. A set of cards is a bit mask.
import { KING, rankOf } from '../src/core/cards.js';
import { PYRAMID } from '../src/games/pyramid/engine/position.js';

const has = (mask, index) => ((mask >> index) & 1) === 1;
const without = (mask, index) => mask & ~(1 << index);

/**
 * A* over states. `movesLeft` never overestimates, falls by at most one with a move, and is 0 only in a win.
 * `keyOf` gives two numbers.
 */
function fewestMoves(start, { keyOf, movesLeft, nextStates }) {
  const seen = [];
  const byEstimate = [];
  const add = (state, moves) => (byEstimate[moves + movesLeft(state)] ??= []).push({ state, moves });
  add(start, 0);
  for (let estimate = 0; estimate < byEstimate.length; estimate++) {
    while (byEstimate[estimate]?.length) {
      const { state, moves } = byEstimate[estimate].pop();
      if (moves === estimate) return moves;
      const [group, key] = keyOf(state);
      if ((seen[group] ??= new Set()).has(key)) continue;
      seen[group].add(key);
      for (const next of nextStates(state)) add(next, moves + 1);
    }
  }
  return Infinity;
}

/** TriPeaks or Golf, from a `Spread`. */
export function fewestInSequence({ heaps, stock, waste, wraps }) {
  const draws = stock.map(rankOf).reverse();
  const ranks = heaps.map(({ cards }) => cards.map(rankOf));
  const fits = (one, other) => Math.abs(one - other) === 1 || (wraps && Math.abs(one - other) === KING - 1);

  function nextStates({ heights, rank, drawn }) {
    const states = drawn < draws.length ? [{ heights, rank: draws[drawn], drawn: drawn + 1 }] : [];
    for (const [heap, height] of heights.entries()) {
      if (!height || !fits(ranks[heap][height - 1], rank)) continue;
      if (heaps[heap].covers.some((cover) => heights[cover])) continue;
      states.push({ heights: heights.with(heap, height - 1), rank: ranks[heap][height - 1], drawn });
    }
    return states;
  }

  return fewestMoves(
    { heights: ranks.map(({ length }) => length), rank: rankOf(waste.at(-1)), drawn: 0 },
    {
      nextStates,
      movesLeft: ({ heights }) => heights.reduce((total, height) => total + height),
      keyOf: ({ heights, rank, drawn }) => [
        drawn * KING + rank,
        heights.reduce((key, height, heap) => key * (ranks[heap].length + 1) + height, 0),
      ],
    },
  );
}

/** Pyramid, from the deal. The cards of `talon` before `cursor` are the waste, and the rest are the stock. */
export function fewestInPyramid({ position, rules: { passes } }) {
  const placeRanks = position.places.map(rankOf);
  const talonRanks = position.stock.map(rankOf).reverse();
  const coverMasks = PYRAMID.covers.map((covers) => covers.reduce((mask, cover) => mask | (1 << cover), 0));
  const end = talonRanks.length;

  function stateOf(table, talon, cursor, pass) {
    while (cursor < end && !has(talon, cursor)) cursor++;
    return { table, talon, cursor, pass };
  }

  function freeCards({ table, talon, cursor }) {
    const wasteTop = 31 - Math.clz32(talon & ((1 << cursor) - 1));
    const cards = [wasteTop, cursor]
      .filter((index) => index >= 0 && index < end)
      .map((index) => ({ rank: talonRanks[index], table, talon: without(talon, index) }));
    placeRanks.forEach((rank, place) => {
      if (has(table, place) && !(table & coverMasks[place]))
        cards.push({ rank, table: without(table, place), talon });
    });
    return cards;
  }

  function nextStates(state) {
    const { table, talon, cursor, pass } = state;
    const states = [];
    if (cursor < end) states.push(stateOf(table, talon, cursor + 1, pass));
    else if (passes === 'unlimited') states.push(stateOf(table, talon, 0, pass));
    else if (pass < passes) states.push(stateOf(table, talon, 0, pass + 1));
    const cards = freeCards(state);
    for (const card of cards) {
      if (card.rank === KING) states.push(stateOf(card.table, card.talon, cursor, pass));
      for (const other of cards) {
        if (card.rank > other.rank || card.rank + other.rank !== KING) continue;
        states.push(stateOf(card.table & other.table, card.talon & other.talon, cursor, pass));
      }
    }
    return states;
  }

  const removalsByTable = new Map();
  /** A move removes at most one card of a rank, and with it one card of the rank that makes 13. */
  function movesLeft({ table }) {
    if (!removalsByTable.has(table)) {
      const count = (rank) => placeRanks.filter((other, place) => other === rank && has(table, place)).length;
      const ofPairs = [1, 2, 3, 4, 5, 6].map((rank) => Math.max(count(rank), count(KING - rank)));
      removalsByTable.set(
        table,
        ofPairs.reduce((total, removals) => total + removals, count(KING)),
      );
    }
    return removalsByTable.get(table);
  }

  return fewestMoves(stateOf(2 ** placeRanks.length - 1, 2 ** end - 1, 0, 1), {
    nextStates,
    movesLeft,
    keyOf: ({ table, talon, cursor, pass }) => [pass * (end + 1) + cursor, table * 2 ** end + talon],
  });
}
