import type { Suit } from '../../core/cards.js';
import { SUIT_SHAPES } from './glyphs.js';
import { pair, place, type Layer } from './paths.js';

const ENDS = [30, 110];
const THREE_ROWS = [30, 70, 110];
const FOUR_ROWS = [30, 56.5, 83.5, 110];

/** For the ranks 2 to 10: the y positions of the pips in the two side columns, and then in the middle column. */
const LAYOUTS = [
  [[], ENDS],
  [[], THREE_ROWS],
  [ENDS, []],
  [ENDS, [70]],
  [THREE_ROWS, []],
  [THREE_ROWS, [50]],
  [THREE_ROWS, [50, 90]],
  [FOUR_ROWS, [70]],
  [FOUR_ROWS, [43, 97]],
];

export function pips(rank: number, suit: Suit): Layer[] {
  const [sides, middle] = LAYOUTS[rank - 2];
  const size = rank > 8 ? 0.47 : rank > 3 ? 0.53 : 0.62;
  const column = (x: number, heights: number[]) =>
    heights.map((y) => place(SUIT_SHAPES[suit], x, y, y > 70 ? -size : size)).join('');
  return [['pip', column(33, sides) + column(50, middle) + column(67, sides)]];
}

const SPADE_VINE = 'M0 22C2-4 30-10 36 6C40 20 22 24 20 14Q20 8 26 9M0 2C2-14 20-14 18-24Q14-30 10-23';
const SPADE_BUDS = 'M0-14Q9-28 0-44ZM20-8Q24-19 32-14Q28-7 20-8';
const SCROLLS = 'M0 80C16 64 30 86 46 76C56 68 48 56 41 61Q37 66 43 68M0-76C10-90 26-82 22-72Q17-68 15-74';
const LEAVES = 'M0 78Q8 88 0 100ZM8 80Q22 82 26 92Q12 92 8 80M0-80Q7-90 0-102Z';

/** Draws one large pip centred on the origin, at twice the card's scale. The spade has a gold pattern inside. */
export function ace(suit: Suit, hasOrnaments: boolean): Layer[] {
  const isSpade = suit === 'S';
  return [
    ['pip', place(SUIT_SHAPES[suit], 0, 0, isSpade ? 3.3 : 2.9)],
    ['braid', pair((isSpade ? SPADE_VINE : '') + (hasOrnaments ? SCROLLS : ''))],
    ['gilt', pair((isSpade ? SPADE_BUDS : '') + (hasOrnaments ? LEAVES : ''))],
  ];
}
