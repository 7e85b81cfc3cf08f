import type { Suit } from '../../core/cards.js';
import { SUIT_SHAPES } from './glyphs.js';
import { mirrored, pair, place, type Layer } from './paths.js';

// A figure is centred on x = 0, from the top of its hat at y = 0 down to its waist. The paths of the clothes are left
// open at the waist, so that the two halves of a card join without a line.
export const WAIST = 130;

const ROBE: Layer = ['robe', 'M-80 130C-80 96-58 90-18 80H18C58 90 80 96 80 130'];
const NECK: Layer = ['skin', 'M-10 70V82L-22 86Q0 116 22 86L11 82V66'];

const FACE: Layer[] = [
  ['skin', 'M-17 32Q-21 52-17 64T-3 79C7 79 18 70 18 56V32'],
  ['blush', 'M9 61H9M-13 61H-13'],
  ['pen', 'M-16 45Q-10 41-6 46Q-6 54-9 59Q-6 62-2 60M0 45Q7 40 14 45M-17 50Q-12 47-8 51M1 51Q6 46 13 50'],
  ['dots', 'M-12 51H-12M5 51H5'],
];

const HAND: Layer[] = [
  ['gold', 'M58 100L68 97Q73 107 68 118L58 115Z'],
  ['skin', 'M60 101Q52 96 44 100Q41 108 45 116Q54 119 60 114ZM43 105H51M43 110H51'],
];

interface Court {
  clothes: Layer[];
  /** The head faces left. */
  head: Layer[];
  /** The first hat is for the black suits, and the second is for the red suits. */
  hats: [Layer[], Layer[]];
  /** What the figure holds: one thing in spades and hearts, another in clubs and diamonds. */
  heldItems: [Layer[], Layer[]];
}

const STAFF: Layer = ['gold', 'M48 130V50H52V130'];

const FEATHER: Layer = ['linen', 'M8 24C10 2 28-2 44 6L37 9L42 14L33 15L35 21ZM14 20Q22 7 37 9'];

const JACK: Court = {
  clothes: [
    ROBE,
    ['pip', 'M-34 130V86L-18 80H18L34 86V130'],
    ['trim', pair('M46 130Q46 106 58 93L68 99Q58 112 58 130')],
    ['gold', pair('M26 130Q26 102 34 84L47 88Q37 104 37 130')],
    ['stitch', pair('M40 88Q31 104 31 130')],
    ['braid', pair('M0 122L25 114M0 130L25 122M52 130Q52 110 62 97M69 130Q69 116 73 109')],
    NECK,
    ['linen', pair('M0 88L12 77L28 82Q26 96 11 100Z')],
  ],
  head: [
    ['hair', 'M-20 32Q-27 44-24 56C-34 64-24 76-14 68H12C24 78 38 68 29 58Q32 44 24 32'],
    ...FACE,
    ['pen', 'M-9 67Q-3 70 4 66M-6 72H-1'],
    ['hair', 'M-20 32L-21 44Q-12 40-8 36Q4 40 15 39Q19 48 16 58Q22 52 24 32'],
    ['pen', 'M25 48Q23 56 27 62Q27 68 21 66'],
  ],
  hats: [
    [
      FEATHER,
      ['robe', 'M-24 32Q-16 8 0 8Q22 10 25 36'],
      ['braid', 'M-13 26Q-9 15 0 11'],
      ['robe', 'M-38 35Q-2 30 22 17Q30 26 27 40Q-4 33-38 35'],
      ['seed-pearls', 'M-8 32Q8 30 20 24L22 34'],
    ],
    [
      FEATHER,
      ['robe', 'M-22 32C-46 26-32 8-6 10C12 10 36 22 26 36Z'],
      ['braid', 'M-18 26Q-22 20-18 14M-6 24Q-8 18-4 12M7 25Q9 20 6 14'],
      ['gold', 'M-23 28Q0 23 27 31L25 39Q0 31-21 36Z'],
      ['stitch', 'M-19 31Q0 27 24 35'],
    ],
  ],
  heldItems: [
    [STAFF, ['steel', 'M50 22L54 42L58 46L66 40Q74 54 66 68L58 60H47L38 53L47 47Z']],
    [STAFF, ['steel', 'M50 26Q62 50 50 62Q38 50 50 26V62'], ['robe', 'M47 62H53L57 76Q50 80 43 76Z']],
  ],
};

const STEM: Layer = [
  'leaf',
  'M49 122V64H52V122ZM51 88Q52 72 67 72Q66 86 51 88M50 82Q38 82 37 70Q48 70 50 82',
];

const QUEEN: Court = {
  clothes: [
    ['linen', pair('M20 96Q44 92 46 84Q52 78 47 72Q50 64 42 62Q38 54 20 62')],
    ['braid', pair('M30 74L39 64M30 81L44 73M30 88L43 83')],
    ['robe', 'M-73 130C-73 104-52 90-18 83H18C52 90 73 104 73 130'],
    ['pip', 'M-14 130L-30 86H30L14 130'],
    ['trim', pair('M20 130Q22 108 38 88L52 95Q36 110 35 130')],
    ['gold', pair('M12 130Q14 108 28 85L40 89Q24 110 22 130')],
    ['stitch', pair('M34 88Q19 110 17 130')],
    ['braid', pair('M35 130Q36 110 52 96M57 130Q57 118 65 110M0 124L6 130')],
    ['seed-pearls', pair('M46 130Q46 114 59 103')],
    [
      'hair',
      'M0 24C-32 24-24 50-30 62S-24 78-29 88Q-16 96-10 80H10Q16 96 29 88C24 78 36 74 30 62S32 24 0 24',
    ],
    ['pen', pair('M23 52C22 64 29 68 24 78Q22 82 23 86')],
    NECK,
    ['pearls', 'M-10 85Q0 100 11 85'],
  ],
  head: [
    ...FACE,
    ['lips', 'M-10 66Q-7 65-4 66Q-2 64 3 66Q-3 75-10 66'],
    ['hair', 'M-4 32Q-10 42-20 48Q-25 32-16 26H16Q26 36 20 60Q18 40-4 32'],
  ],
  hats: [
    [
      ['robe', 'M-23 38C-42 2 42 2 23 38Q0 18-23 38'],
      ['seed-pearls', 'M-23 27C-20 13 20 13 23 28'],
      ['gold', 'M-23 40L-25 33Q-16 25-7 24L-9 12L-3 15L0 5L3 15L9 12L7 24Q16 25 25 33L23 40Q0 22-23 40'],
      ['jewels', 'M0 23H0M0 4H0'],
    ],
    [
      [
        'gold',
        'M-20 32L-27 15Q-18 22-14 20L-14 10Q-8 18-6 16L0 4L6 16Q8 18 14 10V20Q18 22 27 15L20 32Q0 24-20 32',
      ],
      ['jewels', pair('M27 13H27M14 8H14M0 22H0M0 3H0')],
    ],
  ],
  heldItems: [
    [
      STEM,
      [
        'petal',
        'M45 47C42 36 60 36 57 47C68 43 72 59 61 60C67 70 53 75 51 65C47 75 34 69 41 60C30 58 35 43 45 47',
      ],
      ['gold', 'M51 50C58 50 58 60 51 60S44 50 51 50'],
    ],
    [STEM, ['gold', 'M42 54L51 39L60 54'], ['petal', 'M51 56Q54 47 63 43C66 76 36 76 39 43Q52 49 54 67']],
  ],
};

const CROWN_BAND: Layer = ['gold', 'M-24 29Q0 24 24 29L23 38Q0 33-23 38Z'];

const KING: Court = {
  clothes: [
    ROBE,
    ['trim', pair('M40 130L60 94Q70 98 74 108C70 120 56 120 56 130')],
    ['pip', 'M-30 130V84H30V130'],
    ['gold', pair('M34 130C34 112 56 108 58 92L68 99C64 116 45 116 45 130')],
    ['linen', pair('M18 130C18 110 26 100 14 78Q42 82 59 92C56 108 34 112 34 130')],
    ['ermine', pair('M33 89V93M46 94V98M34 103V107M26 118V122')],
    ['stitch', pair('M63 97C60 112 40 114 40 130')],
    ['braid', pair('M56 130C56 120 70 120 74 109M68 130Q68 124 78 121M0 122L12 130')],
  ],
  head: [
    ['beard', pair('M0 32H22Q29 46 28 58C38 66 30 80 20 75H0')],
    ...FACE,
    ['beard', 'M-19 56Q-16 66-10 66Q-4 76 4 66Q16 66 18 50C26 76 12 92-4 100C-18 90-23 74-19 56'],
    ['beard', 'M-5 63C-12 60-13 68-20 66Q-14 74-5 66Q6 75 14 65C6 68 2 60-5 63'],
    [
      'pen',
      'M-4 78V93M-12 76Q-12 84-9 88M4 77Q4 84 1 89M12 74Q11 81 8 85' + pair('M23 46Q22 56 26 63Q29 70 23 70'),
    ],
  ],
  hats: [
    [
      ['robe', 'M-24 30L-28 12Q0 2 28 12L24 30'],
      ['gold', 'M-23 32L-33 6L-19 21L-16 4L-7 19L0 1L7 19L16 4L19 21L33 6L23 32'],
      CROWN_BAND,
      ['jewels', pair('M15 32H15M0 31H0')],
    ],
    [
      ['robe', 'M-24 26C-28 2 28 2 24 26'],
      ['gold', 'M-23 32L-32 8Q-20 24-13 21Q-6 18-5 13L-8 8L0 0L8 8L5 13Q6 18 13 21Q20 24 32 8L23 32'],
      CROWN_BAND,
      ['jewels', pair('M32 7H32M15 32H15M0 31H0M0 9H0')],
    ],
  ],
  heldItems: [
    [
      ['steel', 'M45 92V30L50 18L55 30V92M50 32V92'],
      ['gold', 'M36 88Q50 94 64 88V94L53 98V118Q58 126 50 126T47 118V98L36 94Z'],
    ],
    [
      STAFF,
      ['gold', 'M48 44V38H43V34H48V28H52V34H57V38H52V44M44 66H56L52 74H48Z'],
      ['robe', 'M50 43C65 43 65 66 50 66S35 43 50 43'],
      ['braid', 'M40 54Q50 59 60 54M50 44V56'],
    ],
  ],
};

/** Draws the jack, queen or king of a suit from the waist up. A portrait has no hand and holds nothing. */
export function courtFigure(rank: number, suit: Suit, portrait: boolean): Layer[] {
  const { clothes, head, hats, heldItems } = [JACK, QUEEN, KING][rank - 11];
  // A portrait faces the rank in the corner, so that the jack's feather does not overlap the rank.
  const looksRight = !portrait && (suit === 'S' || suit === 'D');
  return [
    ...clothes,
    ['gilt', place(SUIT_SHAPES[suit], 0, 111, 0.38)],
    ...[...head, ...hats[suit === 'H' || suit === 'D' ? 1 : 0]].map(([ink, path]): Layer => [
      ink,
      looksRight ? mirrored(path) : path,
    ]),
    ...(portrait ? [] : [...heldItems[suit === 'S' || suit === 'H' ? 0 : 1], ...HAND]),
  ];
}
