// A seed and a difficulty must give the same deal in every release. So these thresholds, the casual player
// and the proof cannot change. test/data/freecell-seeds.json checks that.
import type { Rater, Thresholds } from '../../../core/rating.js';
import { seededRandom } from '../../../core/random.js';
import type { Game } from '../engine/game.js';
import type { Cells, Rules } from '../engine/rules.js';
import { CasualPlayer } from './casual-player.js';
import { search } from './search.js';
import { QUICK } from './tunings.js';

/** With fewer cells, wins are rarer, so each difficulty needs fewer wins. */
const THRESHOLDS: Readonly<Record<Cells, Thresholds>> = {
  1: { easy: 80, medium: 24, hard: 4 },
  2: { easy: 120, medium: 40, hard: 4 },
  3: { easy: 150, medium: 50, hard: 4 },
  4: { easy: 170, medium: 70, hard: 6 },
};

/** The proof has its own budget, so that the solver's other budgets are free to change. */
const PROOF_NODES = 50_000;

export const raterFor = ({ cells }: Rules): Rater<Game> => ({
  thresholds: THRESHOLDS[cells],
  casualGames({ position, deal }) {
    const player = new CasualPlayer(position, seededRandom(`casual ${deal}`));
    return () => player.play();
  },
  *prove({ position }) {
    return (yield* search(position, QUICK, PROOF_NODES)).verdict === 'winnable';
  },
});
