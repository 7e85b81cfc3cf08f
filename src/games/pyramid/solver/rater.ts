import type { Rater, Thresholds } from '../../../core/rating.js';
import { seededRandom } from '../../../core/random.js';
import type { Game } from '../engine/game.js';
import type { Rules } from '../engine/rules.js';
import { CasualPlayer } from './casual-player.js';
import { isWinnable } from './finder.js';

/**
 * A row for 1 pass, then a row for 2 or more. A seed and a difficulty must give the same deal in every
 * release, so these thresholds cannot change.
 */
const THRESHOLDS: readonly Thresholds[] = [
  { easy: 100, medium: 30, hard: 2 },
  { easy: 150, medium: 50, hard: 4 },
];

const thresholdsFor = ({ passes }: Rules): Thresholds =>
  THRESHOLDS[Math.min(passes === 'unlimited' ? Infinity : passes, THRESHOLDS.length) - 1];

export const raterFor = (rules: Rules): Rater<Game> => ({
  thresholds: thresholdsFor(rules),
  casualGames({ position, deal }) {
    const player = new CasualPlayer(position, rules, seededRandom(`casual ${deal}`));
    return () => player.play();
  },
  prove: isWinnable,
});
