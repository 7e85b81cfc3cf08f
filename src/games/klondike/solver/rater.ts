// A seed and a difficulty must give the same deal in every release. So these thresholds, the casual player
// and the playouts cannot change. test/data/graded-seeds.json checks that.
import type { Rater, Thresholds } from '../../../core/rating.js';
import { seededRandom } from '../../../core/random.js';
import type { Game } from '../engine/game.js';
import type { Draw } from '../engine/rules.js';
import { CasualPlayer } from './casual-player.js';
import type { StockRules } from './layout.js';
import { isWonByPlayouts } from './playouts.js';

/**
 * For each draw, a row for 1 pass, 2 passes and so on. The last row also serves for more passes and for
 * unlimited passes. Where wins are rare, `easy` is about as high as it can be while a deal is still found
 * quickly.
 */
const THRESHOLDS: Readonly<Record<Draw, readonly Thresholds[]>> = {
  1: [
    { easy: 90, medium: 30, hard: 4 },
    { easy: 150, medium: 60, hard: 4 },
    { easy: 180, medium: 80, hard: 4 },
  ],
  3: [
    { easy: 30, medium: 10, hard: 2 },
    { easy: 60, medium: 20, hard: 4 },
    { easy: 80, medium: 30, hard: 4 },
    { easy: 110, medium: 40, hard: 4 },
    { easy: 125, medium: 50, hard: 4 },
    { easy: 135, medium: 50, hard: 4 },
    { easy: 150, medium: 60, hard: 4 },
  ],
};

function thresholdsFor({ draw, passes }: StockRules): Thresholds {
  const rows = THRESHOLDS[draw];
  return rows[Math.min(passes === 'unlimited' ? Infinity : passes, rows.length) - 1];
}

export const raterFor = (rules: StockRules): Rater<Game> => ({
  thresholds: thresholdsFor(rules),
  casualGames({ position, deal }) {
    const player = new CasualPlayer(position, rules, seededRandom(`casual ${deal}`));
    return () => player.play();
  },
  prove: isWonByPlayouts,
});
