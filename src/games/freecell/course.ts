import type { Course } from '../../variant.js';
import { Game } from './engine/game.js';
import type { OwnTexts } from './locales/en.js';

/** Column by column. A tap on each lesson's card makes that lesson's move. */
const DEAL = `KH 4S 9C 2D JH 5C 9H  7C QD 3H TS 6D AH QS  KS 8D 5S AC 9D 4H JD  QC 6H 3S 8S 2C TD 8C
  6S 5H 4C 3D 2S AS  JS 7H 3C AD 9S 4D  KC 8H 5D TC 7D KD  QH 7S TH 2H 6C JC`;

const LESSONS: readonly { move: string; text: keyof OwnTexts }[] = [
  { move: 't5fS', text: 'lesson.ace' },
  { move: 't5fS', text: 'lesson.two' },
  { move: 't4t1', text: 'lesson.build' },
  { move: 't7c1', text: 'lesson.cell' },
  { move: 't7t1', text: 'lesson.freed' },
  { move: 't5t1:4', text: 'lesson.run' },
  { move: 'c1t5', text: 'lesson.column' },
  { move: 't2t5', text: 'lesson.dig' },
  { move: 't2fH', text: 'lesson.home' },
];

export const course: Course<Game> = { start: () => Game.start({ deal: DEAL }), lessons: LESSONS };
