import type { Grader, Thresholds } from '../../../core/grading.js';
import { seededRandom } from '../../../core/random.js';
import type { Game } from '../engine/game.js';
import { CasualPlayer } from './casual-player.js';
import type { StockRules } from './layout.js';
import { isWonByPlayouts } from './playouts.js';

const UNLIMITED: Thresholds = { easy: 170, medium: 70, hard: 4 };
const LIMITED: Thresholds = { easy: 80, medium: 25, hard: 2 };

export const graderFor = (rules: StockRules): Grader<Game> => ({
  thresholds: rules.passes === 'unlimited' ? UNLIMITED : LIMITED,
  casualGames({ position, deal }) {
    const player = new CasualPlayer(position, rules, seededRandom(`casual ${deal}`));
    return () => player.play();
  },
  prove: isWonByPlayouts,
});
