import type { Course } from '../../variant.js';
import { Game } from './engine/game.js';
import type { OwnTexts } from './locales/en.js';

/** Row by row from the tips, and then the waste card and the stock. */
const DEAL = `KD KS 8S  2C 6H 8H QC 3S AC  QH 9C TS 4H QS 5D 9D JD 4D  AH 6S 7C 5H 2S 5C 2H 3C JS KC
  6C  AD 4S 6D 3H 9H 4C 9S QD 3D 8C 7S 8D AS KH TC TH 2D 5S 7D JC TD 7H JH`;

const LESSONS: readonly { move: string; text: keyof OwnTexts }[] = [
  { move: 'p21w', text: 'lesson.up' },
  { move: 'p20w', text: 'lesson.down' },
  { move: 'p22w', text: 'lesson.choice' },
  { move: 'd', text: 'lesson.draw' },
  { move: 'p28w', text: 'lesson.king' },
  { move: 'p19w', text: 'lesson.ace' },
];

export const course: Course<Game> = { start: () => Game.start({ deal: DEAL }), lessons: LESSONS };
