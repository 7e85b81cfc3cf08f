import type { Course } from '../../variant.js';
import { Game } from './engine/game.js';
import type { OwnTexts } from './locales/en.js';

/** Row by row from the apex, and then the stock. */
const DEAL = `2S  6S 4H  9S 8D TS  AS TC 3H 6H  7D JH 2D KS 3D  QD 7C 5D 4C 4S 8S  6C 7S KC QC JC QH AH
  2C 8C 5S JD QS 3S 6D AC TH JS 5C 3C KH 9H AD 9C 8H 5H TD 9D 2H 4D 7H KD`;

const LESSONS: readonly { move: string; text: keyof OwnTexts }[] = [
  { move: 'p22p23', text: 'lesson.pair' },
  { move: 'p24f', text: 'lesson.king' },
  { move: 'p16p28', text: 'lesson.free' },
  { move: 'p26s', text: 'lesson.stock' },
  { move: 'd', text: 'lesson.draw' },
  { move: 'sw', text: 'lesson.waste' },
];

export const course: Course<Game> = { start: () => Game.start({ deal: DEAL }), lessons: LESSONS };
