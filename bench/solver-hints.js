// Whole games played by following hints.
import { Game } from '../src/games/klondike/engine/index.js';
import { findHint } from '../src/games/klondike/solver/hint.js';
import { readData } from '../test/data/index.js';
import { measure, printTable, RULE_SETS, share, spread } from './solver-figures.js';

const MAX_MOVES = 2000;

function follow(deal, mode) {
  const hints = [];
  for (let game = Game.start(deal); game.moveCount < MAX_MOVES;) {
    const { result, nodes, ms } = measure(findHint(game, mode));
    if (!result) return { isWon: game.status === 'won', hints };
    hints.push({ nodes, ms });
    game = game.play(result.move);
  }
  throw new Error(`The ${mode} hints never end on ${JSON.stringify(deal)}.`);
}

function fairRow(rules, lastSeed) {
  const { draw, passes } = rules;
  const games = Array.from({ length: lastSeed }, (_, index) =>
    follow({ seed: index + 1, draw, passes }, 'fair'),
  );
  const rate = games.filter((game) => game.isWon).length / games.length;
  const standardError = Math.sqrt((rate * (1 - rate)) / games.length);
  return {
    rules: rules.name,
    won: share(games, (game) => game.isWon),
    'standard error': (100 * standardError).toFixed(1),
    'ms of a hint that searches: median / p90 / p99': spread(searchesIn(games), 'ms'),
  };
}

function smartRow(rules, lastSeed) {
  const games = readData('labelled-deals')
    .filter(({ draw, passes }) => draw === rules.draw && passes === rules.passes)
    .filter(({ seed, verdict }) => seed <= lastSeed && verdict === 'winnable')
    .map((deal) => follow(deal, 'smart'));
  return {
    rules: rules.name,
    won: share(games, (game) => game.isWon),
    'ms of a hint that searches: median / p90 / p99': spread(searchesIn(games), 'ms'),
  };
}

/** Most hints only read the next move of a plan. Counting them would make every median 0. */
const searchesIn = (games) => games.flatMap((game) => game.hints).filter((hint) => hint.nodes);

export function benchHints({ quick }) {
  const [lastSmartSeed, lastFairSeed] = quick ? [5, 5] : [500, 1000];
  printTable(
    `Following smart hints on the winnable labelled seeds up to ${lastSmartSeed}`,
    RULE_SETS.map((rules) => smartRow(rules, lastSmartSeed)),
  );
  printTable(
    `Following fair hints on seeds 1 to ${lastFairSeed}`,
    RULE_SETS.map((rules) => fairRow(rules, lastFairSeed)),
  );
}
