// What a player of Spider waits for: a deal, a hint, and a look back over a lost game.
import { DIFFICULTY_LEVELS } from '../src/core/difficulty.js';
import { reviewGame } from '../src/core/review.js';
import { runAtOnce } from '../src/core/slices.js';
import { reviewerOf } from '../src/core/solver-calls.js';
import { lastProvedMove } from '../src/core/winnable.js';
import { Game } from '../src/games/spider/engine/index.js';
import { SUIT_COUNTS } from '../src/games/spider/engine/rules.js';
import { searches, solver } from '../src/games/spider/solver/solver.js';
import { followHints, playCasually } from '../test/games/spider/games.js';
import { figure, measure, printTable, share, spread } from './solver-figures.js';

const seedsTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const isWon = (game) => game.status === 'won';
const timesOf = (runs) =>
  `${spread(runs, 'ms')} / ${figure(runs.reduce((most, { ms }) => Math.max(most, ms), 0))}`;

function playFairly(game) {
  return followHints(game, (now) => runAtOnce(searches.hint(now, 'fair'))).end;
}

export function benchGrades({ quick }) {
  const rows = SUIT_COUNTS.flatMap((suits) =>
    ['any', ...DIFFICULTY_LEVELS].map((grade) => {
      const found = seedsTo(quick ? 2 : 60).map((number) =>
        measure(solver.firstWinnableSeed(`${grade} ${number}`, { suits }, grade)),
      );
      const ends = found.map(({ result: seed }) => playFairly(Game.start({ suits, seed })));
      return {
        suits,
        difficulty: grade,
        'ms: median / p90 / p99 / worst': timesOf(found),
        'won by fair hints': share(ends, isWon),
      };
    }),
  );
  printTable('Spider: findWinnable', rows);
}

/** Most hints only read the next move of a plan. Counting them would make every median 0. */
function hintRow(suits, mode, games) {
  const runs = [];
  const ask = (game) => {
    const run = measure(searches.hint(game, mode));
    if (run.nodes) runs.push(run);
    return run.result;
  };
  const ends = games.map((game) => followHints(game, ask).end);
  return {
    suits,
    mode,
    from: games[0].moveCount ? 'a casual game’s third deal' : 'the start',
    won: share(ends, isWon),
    'ms of a hint that searches: median / p90 / p99 / worst': timesOf(runs),
  };
}

function afterThirdDeal(start) {
  let game = playCasually(start).end;
  while (game.undo().position.stock.length <= 20) game = game.undo();
  return game;
}

export function benchHints({ quick }) {
  const rows = SUIT_COUNTS.flatMap((suits) => {
    const games = seedsTo(quick ? 3 : 50).map((seed) => Game.start({ suits, seed }));
    return [
      hintRow(suits, 'smart', games),
      hintRow(suits, 'smart', games.map(afterThirdDeal)),
      hintRow(suits, 'fair', games),
    ];
  });
  printTable('Spider: following hints', rows);
}

function lostGames(suits, count) {
  const games = [];
  for (let seed = 1; games.length < count; seed++) {
    const { end } = playCasually(Game.start({ suits, seed }));
    if (!isWon(end)) games.push(end);
  }
  return games;
}

export function benchLookingBack({ quick }) {
  const reviewer = reviewerOf(searches);
  function* isProvedWinnable(game) {
    return (yield* reviewer.quick(game)) === 'winnable';
  }
  const rows = SUIT_COUNTS.map((suits) => {
    const games = lostGames(suits, quick ? 1 : 20);
    const reviews = games.map((game) => measure(reviewGame(game, reviewer)));
    return {
      suits,
      'lastWinnable, ms: median / p90 / p99 / worst': timesOf(
        games.map((game) => measure(lastProvedMove(game, isProvedWinnable))),
      ),
      'review, ms': timesOf(reviews),
      'turning point found': share(reviews, ({ result }) => result.turningPoint),
    };
  });
  printTable('Spider: looking back over games that the casual player gave up', rows);
}
