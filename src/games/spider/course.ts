import type { Course } from '../../variant.js';
import { Game } from './engine/game.js';
import type { OwnTexts } from './locales/en.js';

/**
 * A deal of two suits: column by column, and then the stock. When the tutorial deals, every remaining move
 * would only break a run.
 */
const DEAL = `6S 7S AS 2S JS 6S  8H 8S KH 3H 5H 9H  8H 7H 5S 7H 2H KS  AH TH KS QS 7S 7H
  9S 6H 8H 9S KH  QH KH 3S 6S AS  JS KS 4H 2H JH  JS JH TS 4S 4S  QH 7H AS 5S AH  JS 6H QS 4H 5H
  2S 7S TS 3H 4H 9S 2H 6S 8H QH  TS AS 2H 5S JH 3S 8S QH 4H 3H  KH 3S TH AH 4S 2S 5H QS KS 4S
  JH 3H 9H 6H 9S 9H 8S 2S QS TH  8S AH 7S TH 5S 6H 9H TS 3S 5H`;

const LESSONS: readonly { move: string; text: keyof OwnTexts }[] = [
  { move: 't10t1', text: 'lesson.build' },
  { move: 't10t1', text: 'lesson.suit' },
  { move: 't10t3', text: 'lesson.uncover' },
  { move: 't1t10:2', text: 'lesson.run' },
  { move: 't10t4:3', text: 'lesson.longer' },
  { move: 't10t3', text: 'lesson.empty' },
  { move: 't5t10', text: 'lesson.fill' },
  { move: 'd', text: 'lesson.deal' },
  { move: 't6t3', text: 'lesson.goal' },
];

export const course: Course<Game> = { start: () => Game.start({ deal: DEAL }), lessons: LESSONS };
