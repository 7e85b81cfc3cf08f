import type { Course } from '../../variant.js';
import { Game } from './engine/game.js';
import type { OwnTexts } from './locales/en.js';

/** Column by column, and then the waste card and the stock. */
const DEAL = `3C 4C 6C 6D QH  6S KS 7D 7H 8S  4S 2D TD 4D 3H  9S JD AD AS KH  2C 5S 8D TC TS
  AH 2S 9D JC QS  5D 8C 8H KD 9H  9C  QD 6H 5H 4H JH 3S KC 7C 5C 2H AC QC JS TH 3D 7S`;

const LESSONS: readonly { move: string; text: keyof OwnTexts }[] = [
  { move: 't5w', text: 'lesson.up' },
  { move: 't7w', text: 'lesson.down' },
  { move: 't2w', text: 'lesson.choice' },
  { move: 't2w', text: 'lesson.streak' },
  { move: 'd', text: 'lesson.draw' },
  { move: 't4w', text: 'lesson.king' },
];

export const course: Course<Game> = { start: () => Game.start({ deal: DEAL }), lessons: LESSONS };
