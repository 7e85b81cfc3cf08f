import { DECK, rankOf, SUITS, suitOf } from '../../../../src/core/cards.js';
import { applyMove, buildsOn, legalMoves } from '../../../../src/games/klondike/engine/moves.js';
import { cardsHome } from '../../../../src/games/klondike/engine/position.js';
import { shuffled } from '../../../../src/core/random.js';

/** Which column is which never matters, nor does the pass when passes are unlimited. */
function keyOf({ stock, waste, tableau, pass }, { passes }) {
  const columns = tableau.map(({ down, up }) => `${down.join('')}-${up.join('')}`).sort();
  return [stock.join(''), waste.join(''), passes === 'unlimited' ? 0 : pass, ...columns].join();
}

/** Tries every legal move of the engine, and shares no code with the solver. */
export function exhaustiveVerdict(start, rules, mostPositions) {
  const seen = new Set([keyOf(start, rules)]);
  const open = [start];
  while (open.length) {
    if (seen.size > mostPositions) return 'unknown';
    const position = open.pop();
    if (cardsHome(position) === 52) return 'winnable';
    const next = legalMoves(position, rules).map((move) => applyMove(position, rules, move));
    for (const after of next.sort((a, b) => cardsHome(a) - cardsHome(b))) {
      const key = keyOf(after, rules);
      if (!seen.has(key)) open.push(after);
      seen.add(key);
    }
  }
  return 'unwinnable';
}

/** The most cards that any series of legal moves leaves on the foundations. Undefined if there are too many positions. */
export function exhaustiveMostHome(start, rules, mostPositions) {
  const reached = new Map([[keyOf(start, rules), start]]);
  for (const position of reached.values()) {
    if (reached.size > mostPositions) return undefined;
    for (const move of legalMoves(position, rules)) {
      const after = applyMove(position, rules, move);
      reached.set(keyOf(after, rules), after);
    }
  }
  return Math.max(...[...reached.values()].map(cardsHome));
}

/** A late position: uneven foundations, and the other cards in deep columns, runs, waste and stock. */
export function latePosition(random) {
  const lowest = 5 + random(4);
  const heights = Object.fromEntries(SUITS.map((suit) => [suit, lowest + random(4)]));
  const isHome = (card) => rankOf(card) <= heights[suitOf(card)];
  const foundations = Object.fromEntries(
    SUITS.map((suit) => [suit, DECK.filter((card) => isHome(card) && suitOf(card) === suit)]),
  );
  const rest = shuffled(
    DECK.filter((card) => !isHome(card)),
    random,
  );
  const talon = rest.splice(0, random(9));
  const tableau = [6, 5, 4, 3, 2, 1, 0].map((mostHidden) => {
    // High cards tend to lie on low ones, or nearly every position would be won.
    const down = rest
      .splice(0, 1 + Math.max(0, mostHidden - random(3)))
      .map((card) => ({ card, height: rankOf(card) + random(5) }))
      .sort((a, b) => a.height - b.height)
      .map(({ card }) => card);
    const up = down.splice(-1);
    const child = rest.findIndex((card) => buildsOn(card, up[0]));
    if (child >= 0 && !random(3)) up.push(...rest.splice(child, 1));
    return { down, up };
  });
  const stock = [...talon, ...rest];
  const waste = stock.splice(0, random(stock.length + 1));
  return { stock, waste, foundations, tableau: tableau.reverse(), pass: 1 + random(2) };
}
