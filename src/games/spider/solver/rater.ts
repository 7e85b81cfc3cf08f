// A seed and a difficulty must give the same deal in every release. So `judge`, these thresholds, the casual
// player and the search within `BUDGETS.seed` cannot change. test/data/spider-seeds.json checks that.
import type { CasualResult, Rater, Thresholds } from '../../../core/rating.js';
import { seededRandom } from '../../../core/random.js';
import type { Game } from '../engine/game.js';
import { RUNS_TO_WIN } from '../engine/position.js';
import type { Rules, Suits } from '../engine/rules.js';
import { CasualPlayer, type Result } from './casual-player.js';
import { layoutOf } from './layout.js';
import { BUDGETS, search } from './search.js';

const THRESHOLDS: Readonly<Record<Suits, Thresholds>> = {
  1: { easy: 150, medium: 80, hard: 20 },
  2: { easy: 150, medium: 80, hard: 20 },
  4: { easy: 50, medium: 15, hard: 2 },
};

const HALF_OF_THE_HIDDEN_CARDS = 22;

/**
 * With more than one suit, casual wins are too rare to tell deals apart, so the number of cards turned up
 * counts too.
 */
function judge({ runsFinished, cardsHidden }: Result, suits: Suits): CasualResult {
  if (runsFinished === RUNS_TO_WIN) return true;
  return suits > 1 && cardsHidden <= HALF_OF_THE_HIDDEN_CARDS ? 'promising' : false;
}

export const raterFor = ({ suits }: Rules): Rater<Game> => ({
  thresholds: THRESHOLDS[suits],
  casualGames({ position, deal }) {
    const player = new CasualPlayer(layoutOf(position), seededRandom(`casual ${deal}`));
    return () => judge(player.play(), suits);
  },
  *prove(game) {
    return (yield* search(game, BUDGETS.seed)).verdict === 'winnable';
  },
});
