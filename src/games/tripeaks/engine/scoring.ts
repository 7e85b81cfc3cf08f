import { peaksCleared, PLACES, type Position } from './position.js';

const FIRST_CARD = 100;
const MORE_FOR_EACH_CARD = 200;
const PEAK_BONUSES = [500, 1000, 5000];

/** What a card scores after `streak` others have been played without a draw. */
export const pointsForCard = (streak: number): number => FIRST_CARD + streak * MORE_FOR_EACH_CARD;

export const pointsForPeaks = (position: Position): number =>
  PEAK_BONUSES.slice(0, peaksCleared(position)).reduce((total, bonus) => total + bonus, 0);

/** Every card is played in one streak. */
export const BEST_SCORE = [...PLACES.map((_, streak) => pointsForCard(streak)), ...PEAK_BONUSES].reduce(
  (total, points) => total + points,
);
