// Reviews of winnable deals that a simulated casual player lost.
import { seededRandom } from '../src/core/random.js';
import { reviewGame } from '../src/core/review.js';
import { Game } from '../src/games/klondike/engine/index.js';
import { reviewerOf } from '../src/core/solver-calls.js';
import { searches } from '../src/games/klondike/solver/solver.js';
import { readData } from '../test/data/index.js';
import { measure, printTable, RULE_SETS, spread } from './solver-figures.js';
import { isWon, playOut, PLAYERS } from './solver-players.js';

function lostGames({ draw, passes }, count) {
  const games = [];
  for (const deal of readData('labelled-deals')) {
    if (games.length === count) break;
    if (deal.draw !== draw || deal.passes !== passes || deal.verdict !== 'winnable') continue;
    const game = playOut(PLAYERS.casual, Game.start(deal), seededRandom(`review ${deal.seed}`));
    if (!isWon(game)) games.push(game);
  }
  return games;
}

function reviewed(game) {
  const { result, ms } = measure(reviewGame(game, reviewerOf(searches)));
  const isStillWinnable = measure(searches.verdict(game, searches.budgets.position)).result === 'winnable';
  return { ms, outcome: result.turningPoint ? 'found' : isStillWinnable ? 'winnable' : 'unproved' };
}

export function benchReview({ quick }) {
  const rows = RULE_SETS.map((rules) => {
    const reviews = lostGames(rules, quick ? 2 : 30).map(reviewed);
    const count = (outcome) => reviews.filter((review) => review.outcome === outcome).length;
    return {
      rules: rules.name,
      games: reviews.length,
      'turning point': count('found'),
      'still winnable': count('winnable'),
      unproved: count('unproved'),
      'ms: median / p90 / p99': spread(reviews, 'ms'),
    };
  });
  printTable('Reviews of games that were given up', rows);
}
