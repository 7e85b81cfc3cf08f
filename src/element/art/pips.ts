import type { Suit } from '../../engine/cards.js';
import { SUITS } from './glyphs.js';
import { pair, place, type Layer } from './paths.js';

/** For 2 to 10: the heights of the pips in the two side columns, then in the middle one. */
const LAYOUTS = [
  [[], [36, 104]],
  [[], [36, 70, 104]],
  [[36, 104], []],
  [[36, 104], [70]],
  [[36, 70, 104], []],
  [[36, 70, 104], [53]],
  [
    [36, 70, 104],
    [53, 87],
  ],
  [[36, 59, 81, 104], [70]],
  [
    [36, 59, 81, 104],
    [47, 93],
  ],
];

export function pips(rank: number, suit: Suit): Layer[] {
  const [sides, middle] = LAYOUTS[rank - 2];
  const size = rank > 8 ? 0.49 : 0.56;
  const column = (x: number, heights: number[]) =>
    heights.map((y) => place(SUITS[suit], x, y, y > 70 ? -size : size)).join('');
  return [['pip', column(33, sides) + column(50, middle) + column(67, sides)]];
}

const onCard = (path: string) => place(pair(path), 50, 70, 0.5);
const SPADE_VINE = 'M0 22C2-4 30-10 36 6C40 20 22 24 20 14Q20 8 26 9M0 2C2-14 20-14 18-24Q14-30 10-23';
const SPADE_BUDS = 'M0-14Q9-28 0-44ZM20-8Q24-19 32-14Q28-7 20-8';
const SPADE_SCROLLS =
  'M0 80C16 64 30 86 46 76C56 68 48 56 41 61Q37 66 43 68M0-76C10-90 26-82 22-72Q17-68 15-74';
const SPADE_LEAVES = 'M0 78Q8 88 0 100ZM8 80Q22 82 26 92Q12 92 8 80M0-80Q7-90 0-102Z';

export function ace(suit: Suit): Layer[] {
  if (suit !== 'S') return [['pip', place(SUITS[suit], 50, 70, 1.25)]];
  return [
    ['pip', place(SUITS.S, 50, 70, 1.65)],
    ['braid', place(SUITS.S, 50, 69.5, 1.65) + onCard(SPADE_VINE + SPADE_SCROLLS)],
    ['gilt', onCard(SPADE_BUDS + SPADE_LEAVES)],
  ];
}
