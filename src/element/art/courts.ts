import type { Suit } from '../../engine/cards.js';
import { SUITS } from './glyphs.js';
import { mirrored, pair, place, type Layer } from './paths.js';

// A figure is drawn about x = 0, from the top of its hat at y = 0 down to its waist. Clothes start
// and end on the waist, unclosed, so that the two ends of a card flow into each other.
export const WAIST = 130;

const ROBE: Layer = ['robe', 'M-80 130C-80 96-58 90-18 80H18C58 90 80 96 80 130'];
const NECK: Layer = ['skin', 'M-10 70V82L-22 86Q0 116 22 86L11 82V66'];

const FACE: Layer[] = [
  ['skin', 'M-17 32Q-21 52-17 64T-3 79C7 79 18 70 18 56V32'],
  ['blush', 'M9 61H9M-14 61H-14'],
  ['pen', 'M-16 44Q-10 41-6 46Q-6 54-9 60Q-6 63-2 61M0 45Q7 40 14 45M-16 51Q-12 47-8 50M1 50Q6 46 12 51'],
  ['dots', 'M-12 51H-12M5 51H5'],
  ['lips', 'M-10 68Q-7 65-4 67Q-2 65 3 68Q-4 74-10 68'],
];

const HAND: Layer[] = [
  ['gold', 'M58 100L68 97Q73 107 68 118L58 115Z'],
  ['skin', 'M60 101Q52 96 44 100Q41 108 45 116Q54 119 60 114ZM43 105H51M43 110H51'],
];

interface Court {
  clothes: Layer[];
  /** Looks to the left. */
  head: Layer[];
  /** What the figure holds: one thing in spades and hearts, another in clubs and diamonds. */
  regalia: [Layer[], Layer[]];
}

const STAFF: Layer = ['gold', 'M48 130V50H52V130'];

const JACK: Court = {
  clothes: [
    ['trim', 'M-34 130Q-34 104-44 87L-18 80H18L44 87Q34 104 34 130'],
    [
      'gold',
      pair('M26 130Q26 102 36 85L48 88Q37 104 37 130') + pair('M56 130Q56 110 66 99L71 104Q63 114 63 130'),
    ],
    ['stitch', pair('M42 88Q31 104 31 130')],
    ['braid', pair('M0 122L25 112M0 130L25 120M46 130Q46 108 57 94M72 130Q72 118 75 114')],
    NECK,
    ['linen', pair('M0 88L13 77L27 83Q24 95 12 99Z')],
  ],
  head: [
    ['hair', 'M-20 32Q-28 46-26 60C-34 70-22 78-14 70H14C24 80 38 72 30 60Q32 44 24 32'],
    ...FACE,
    ['hair', 'M-20 32V42Q-6 42 2 36Q8 42 16 42Q15 60 20 68Q26 72 27 66M16 42L24 32'],
    ['linen', 'M8 26C10 4 32-2 50 10Q44 10 42 13L47 17Q40 16 36 19L39 24Q24 20 8 26Q22 8 42 9'],
    ['robe', 'M-22 32C-46 26-32 8-6 10C12 10 36 22 26 36Z'],
    ['gold', 'M-23 28Q0 23 27 32L25 40Q0 31-21 36Z'],
    ['stitch', 'M-19 31Q0 27 24 35'],
  ],
  regalia: [
    [STAFF, ['steel', 'M50 22L54 42L58 46L66 40Q74 54 66 68L58 60H47L38 53L47 47Z']],
    [STAFF, ['steel', 'M50 26Q62 50 50 62Q38 50 50 26V62'], ['robe', 'M47 62H53L58 78Q50 82 42 78Z']],
  ],
};

const STEM: Layer = [
  'leaf',
  'M49 122V64H52V122ZM51 88Q52 72 67 72Q66 86 51 88M50 82Q38 82 37 70Q48 70 50 82',
];

const QUEEN: Court = {
  clothes: [
    ['trim', 'M-14 130L-34 86H34L14 130'],
    ['gold', pair('M10 130Q14 108 28 84L41 87Q24 110 21 130')],
    ['linen', pair('M50 130Q50 108 62 96L70 103Q60 112 60 130')],
    ['stitch', pair('M34 88Q19 110 16 130M65 101Q55 111 55 130')],
    ['braid', pair('M35 130Q35 108 52 91M70 130Q70 118 74 112M0 124L6 130')],
    [
      'hair',
      'M0 24C-34 24-26 52-33 66S-28 84-34 92Q-16 98-10 80H10Q18 100 36 92C30 84 41 80 34 66S34 24 0 24',
    ],
    ['pen', pair('M23 52C22 66 32 72 26 82Q24 86 26 90M18 70Q23 76 19 84')],
    NECK,
    ['pearls', 'M-11 85Q0 100 12 85'],
  ],
  head: [
    ...FACE,
    ['hair', 'M-4 33Q-10 42-21 46Q-24 32-16 26H16Q26 36 22 56Q18 40-4 33'],
    [
      'gold',
      'M-20 32L-27 15Q-18 22-14 20L-14 10Q-8 18-6 16L0 4L6 16Q8 18 14 10V20Q18 22 27 15L20 32Q0 24-20 32',
    ],
    ['jewels', pair('M27 13H27M14 8H14M0 22H0') + 'M0 3H0M19 63H19'],
  ],
  regalia: [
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

const KING: Court = {
  clothes: [
    ['trim', 'M-30 130V84H30V130'],
    ['gold', pair('M34 130C34 112 56 108 58 92L68 99C64 116 45 116 45 130')],
    ['linen', pair('M18 130C18 110 26 100 14 78Q42 82 59 92C56 108 34 112 34 130')],
    ['ermine', pair('M33 89V93M46 94V98M34 103V107M26 118V122')],
    ['stitch', pair('M63 97C60 112 40 114 40 130')],
    ['braid', pair('M56 130C56 120 70 120 74 109M68 130Q68 124 78 121M0 122L12 130')],
  ],
  head: [
    ['silver', pair('M0 32H22Q29 46 28 58C38 66 30 80 20 75H0')],
    ...FACE,
    ['silver', 'M-19 56Q-16 66-10 66Q-4 76 4 66Q16 66 18 50C26 76 12 92-4 100C-18 90-23 74-19 56'],
    ['silver', 'M-5 63C-12 60-13 68-20 66Q-14 74-5 66Q6 75 14 65C6 68 2 60-5 63'],
    [
      'pen',
      'M-4 78V93M-12 76Q-12 84-9 88M4 77Q4 84 1 89M12 74Q11 81 8 85' + pair('M23 46Q22 56 26 63Q29 70 23 70'),
    ],
    ['robe', 'M-24 26C-28 2 28 2 24 26'],
    ['gold', 'M-23 32L-32 8Q-20 24-13 21Q-6 18-5 13L-8 8L0 0L8 8L5 13Q6 18 13 21Q20 24 32 8L23 32'],
    ['gold', 'M-24 29Q0 24 24 29L23 38Q0 33-23 38Z'],
    ['jewels', pair('M32 7H32M15 32H15') + 'M0 31H0M0 9H0'],
  ],
  regalia: [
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

/** The jack, queen or king of a suit, from the waist up. A portrait leaves its hands empty. */
export function courtFigure(rank: number, suit: Suit, portrait: boolean): Layer[] {
  const { clothes, head, regalia } = [JACK, QUEEN, KING][rank - 11];
  const looksRight = suit === 'S' || suit === 'D';
  return [
    ROBE,
    ...clothes,
    ['gilt', place(SUITS[suit], 0, 111, 0.36)],
    ...head.map(([ink, path]): Layer => [ink, looksRight ? mirrored(path) : path]),
    ...(portrait ? [] : [...regalia[suit === 'S' || suit === 'H' ? 0 : 1], ...HAND]),
  ];
}
