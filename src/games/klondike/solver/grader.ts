// A seed keeps its graded deal in every release. So these thresholds, the casual player and the
// playouts can never be retuned: test/data/graded-seeds.json pins them.
import type { Grader, Thresholds } from '../../../core/grading.js';
import { seededRandom } from '../../../core/random.js';
import type { Game } from '../engine/game.js';
import type { Draw } from '../engine/rules.js';
import { CasualPlayer } from './casual-player.js';
import type { StockRules } from './layout.js';
import { isWonByPlayouts } from './playouts.js';

/**
 * For each draw, by the number of passes from 1. The last row is also for more, and for unlimited.
 * Where wins are scarce, `easy` is about as high as it can be for a deal still to be found quickly.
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

export const graderFor = (rules: StockRules): Grader<Game> => ({
  thresholds: thresholdsFor(rules),
  casualGames({ position, deal }) {
    const player = new CasualPlayer(position, rules, seededRandom(`casual ${deal}`));
    return () => player.play();
  },
  prove: isWonByPlayouts,
});
