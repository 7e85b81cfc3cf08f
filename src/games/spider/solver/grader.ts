// A seed keeps its graded deal in every release. So these goals and thresholds, the casual player and
// the search within `BUDGETS.seed` can never be retuned: test/data/spider-seeds.json pins them.
import type { Grader, Thresholds } from '../../../core/grading.js';
import { seededRandom } from '../../../core/random.js';
import type { Game } from '../engine/game.js';
import { RUNS_TO_WIN } from '../engine/position.js';
import type { Rules, Suits } from '../engine/rules.js';
import { CasualPlayer } from './casual-player.js';
import { layoutOf } from './layout.js';
import { BUDGETS, search } from './search.js';

const THRESHOLDS: Readonly<Record<Suits, Thresholds>> = {
  1: { easy: 150, medium: 80, hard: 20 },
  2: { easy: 150, medium: 80, hard: 20 },
  4: { easy: 150, medium: 80, hard: 20 },
};

export const graderFor = ({ suits }: Rules): Grader<Game> => ({
  thresholds: THRESHOLDS[suits],
  casualGames({ position, deal }) {
    const player = new CasualPlayer(layoutOf(position), seededRandom(`casual ${deal}`));
    return () => player.play().runsFinished === RUNS_TO_WIN;
  },
  *prove({ position }) {
    return (yield* search(layoutOf(position), BUDGETS.seed)).verdict === 'winnable';
  },
});
