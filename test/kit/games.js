// Definitions that use the parts of the kit that Yukon does not.
import { DECK, fixedLayout, moveCards, pileIds } from '../../src/kit/index.js';

const follows = (card, top, step) => card.suit === top.suit && card.rank === top.rank + step;

const THIEVES = pileIds('t', 10);
const HOMES = pileIds('f', 8);

/** Two decks, a stock and a waste, with one redeal. */
export const fortyThieves = {
  name: 'forty-thieves',
  deck: [...DECK, ...DECK],
  piles: [
    { kind: 'stock', ids: ['s'] },
    { kind: 'waste', ids: ['w'] },
    { kind: 'foundation', ids: HOMES },
    { kind: 'column', ids: THIEVES },
  ],
  deal: (cards) => ({
    redeals: 1,
    piles: {
      ...Object.fromEntries(THIEVES.map((id, index) => [id, cards.slice(index * 4, index * 4 + 4)])),
      s: cards.slice(40).reverse(),
    },
  }),
  moves({ piles, redeals }) {
    const fits = (card, to, top = piles[to].at(-1)) =>
      HOMES.includes(to) ? (top ? follows(card, top, 1) : card.rank === 1) : !top || follows(card, top, -1);
    const plays = ['w', ...THIEVES].flatMap((from) =>
      [...HOMES, ...THIEVES]
        .filter((to) => to !== from && piles[from].length && fits(piles[from].at(-1), to))
        .map((to) => ({ from, to })),
    );
    if (piles.s.length) return [...plays, { from: 's', to: 'w' }];
    return redeals && piles.w.length ? [...plays, { from: 's' }] : plays;
  },
  play: (position, move) =>
    move.to
      ? moveCards(position, move)
      : { redeals: 0, piles: { ...position.piles, s: position.piles.w.toReversed(), w: [] } },
  isWon: ({ piles }) => HOMES.every((id) => piles[id].length === 13),
  score: ({ piles }) => HOMES.flatMap((id) => piles[id]).length,
};

const PLACES = pileIds('p', 8);

/** Eight cards lie in a row. Two cards of one rank leave together if at most one card lies between them. */
export const neighbours = {
  name: 'neighbours',
  deck: ['AS', 'AH', '2S', '2H', '3S', '3H', '4S', '4H'],
  piles: [
    { kind: 'place', ids: PLACES },
    { kind: 'foundation', ids: ['f'], name: 'pile.pairs' },
  ],
  layout: fixedLayout({ ...Object.fromEntries(PLACES.map((id, index) => [id, [index, 0]])), f: [3.5, 1.2] }),
  deal: (cards) => ({ piles: Object.fromEntries(PLACES.map((id, index) => [id, [cards[index]]])) }),
  moves({ piles }) {
    const left = PLACES.filter((id) => piles[id].length);
    return left.flatMap((from, index) =>
      left
        .filter((to, other) => to !== from && Math.abs(index - other) <= 2)
        .filter((to) => piles[to][0].rank === piles[from][0].rank)
        .map((to) => ({ from, to })),
    );
  },
  play: (position, { from, to }) => moveCards(moveCards(position, { from, to: 'f' }), { from: to, to: 'f' }),
  isWon: ({ piles }) => piles.f.length === PLACES.length,
  texts: { 'pile.pairs': 'pairs', 'rule.goal': 'Remove every pair.', 'lesson.first': 'Take the pair.' },
};

export function* solveNeighbours(position) {
  yield;
  if (neighbours.isWon(position)) return [];
  for (const move of neighbours.moves(position)) {
    const rest = yield* solveNeighbours(neighbours.play(position, move));
    if (rest) return [move, ...rest];
  }
  return null;
}
