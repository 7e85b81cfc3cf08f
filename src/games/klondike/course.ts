import type { Course } from '../../variant.js';
import { Game } from './engine/game.js';
import type { OwnTexts } from './locales/en.js';

/** Column by column, and then the stock. At each draw, no move is left on the table. */
const DEAL = `9H  6H 7H  3H AC 5H  QH 7C 4D 8C  2C TD QD 2S AS  4C 3S TH 7S KH KC  5D 4S 8D 3D AD TS 7D
  JS AH 8S TC 6D 6S QC 9D 3C 8H 2D 9C 5C JH JD KS JC 5S 9S 4H QS KD 2H 6C`;

const LESSONS: readonly { move: string; text: keyof OwnTexts }[] = [
  { move: 't5fS', text: 'lesson.ace' },
  { move: 't5fS', text: 'lesson.two' },
  { move: 't4t1', text: 'lesson.build' },
  { move: 't7t1', text: 'lesson.twins' },
  { move: 't1t7:3', text: 'lesson.run' },
  { move: 't6t1', text: 'lesson.king' },
  { move: 't5t1', text: 'lesson.queen' },
  { move: 'd', text: 'lesson.draw' },
  { move: 'wt1', text: 'lesson.waste' },
  { move: 't5t1', text: 'lesson.uncover' },
  { move: 'd', text: 'lesson.again' },
  { move: 'wfH', text: 'lesson.home' },
];

export const course: Course<Game> = { start: () => Game.start({ deal: DEAL }), lessons: LESSONS };
