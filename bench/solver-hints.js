// Whole games played by following hints.
import { Game } from '../src/games/klondike/engine/index.js';
import { findHint } from '../src/games/klondike/solver/hint.js';
import { readData } from '../test/data/index.js';
import { measure, printTable, RULE_SETS, share, spread } from './solver-figures.js';

const MOST_MOVES = 2000;

function follow(deal, mode) {
  const hints = [];
  for (let game = Game.start(deal); game.moveCount < MOST_MOVES;) {
    const { result, nodes, ms } = measure(findHint(game, mode));
    if (!result) return { isWon: game.status === 'won', hints };
    hints.push({ nodes, ms });
    game = game.play(result.move);
  }
  throw new Error(`The ${mode} hints never end on ${JSON.stringify(deal)}.`);
}

function summary(mode, rules, deals) {
  const games = deals.map((deal) => follow(deal, mode));
  const rate = games.filter((game) => game.isWon).length / games.length;
  const standardError = Math.sqrt((rate * (1 - rate)) / games.length);
  // Most hints only read the next move of a plan. Counting them would make every median 0.
  const searches = games.flatMap((game) => game.hints).filter((hint) => hint.nodes);
  return {
    mode,
    rules: rules.name,
    won: share(games, (game) => game.isWon),
    'standard error': `${(100 * standardError).toFixed(1)}`,
    'nodes of a hint that searches: median / p90 / p99': spread(searches, 'nodes'),
    'its ms: median / p90 / p99': spread(searches, 'ms'),
  };
}

export function benchHints({ quick }) {
  const lastSeed = quick ? 5 : 500;
  const rows = ['smart', 'fair'].flatMap((mode) =>
    RULE_SETS.map((rules) => {
      const deals = readData('labelled-deals').filter(
        ({ seed, draw, passes, verdict }) =>
          draw === rules.draw &&
          passes === rules.passes &&
          seed <= lastSeed &&
          (mode === 'fair' || verdict === 'winnable'),
      );
      return summary(mode, rules, deals);
    }),
  );
  printTable(
    `Following hints on the labelled seeds up to ${lastSeed}: smart on the winnable, fair on all`,
    rows,
  );
}
