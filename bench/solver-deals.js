// The search and `findWinnable`, on the labelled deals.
import { playAll } from '../src/core/game.js';
import { Game } from '../src/games/klondike/engine/game.js';
import { parseRules } from '../src/games/klondike/engine/rules.js';
import { Board } from '../src/games/klondike/solver/board.js';
import { realMoves } from '../src/games/klondike/solver/real-moves.js';
import { DEFAULT_NODES, search } from '../src/games/klondike/solver/search.js';
import { shorten } from '../src/games/klondike/solver/shorten.js';
import { solver } from '../src/games/klondike/solver/solver.js';
import { readData } from '../test/data/index.js';
import { figure, labelled, measure, printTable, RULE_SETS, share, spread, sum } from './solver-figures.js';

/** Winnable seeds, by draw, on which lonelybot's one order of moves needs over 2 million nodes. */
const HEAVY_SEEDS = { 1: [32, 185, 233, 293, 547, 598], 3: [14, 56, 112, 120, 224, 368] };

/** Throws if the verdict contradicts the label, or a win does not replay. */
function solved(deal, maxNodes, cuts) {
  const game = Game.start(deal);
  const { position, rules } = game;
  const { result, nodes, ms } = measure(search(Board.of(position, rules), maxNodes, cuts));
  const isDecided = result.verdict !== 'unknown';
  if (isDecided && result.verdict !== deal.verdict) {
    throw new Error(`The solver says ${result.verdict} of ${JSON.stringify(deal)}.`);
  }
  const moves = realMoves(position, rules, measure(shorten(position, rules, result.line)).result);
  if (result.verdict === 'winnable' && playAll(game, moves).status !== 'won') {
    throw new Error(`The moves found do not win ${JSON.stringify(deal)}.`);
  }
  return { isWinnable: deal.verdict === 'winnable', isDecided, nodes, ms };
}

const costs = (rows) => ({
  decided: share(rows, (row) => row.isDecided),
  'nodes: median / p90 / p99': spread(rows, 'nodes'),
  'ms: median / p90 / p99': spread(rows, 'ms'),
});

function summary(rules, rows) {
  const winnable = rows.filter((row) => row.isWinnable);
  return {
    rules,
    ...costs(rows),
    'wins found': share(winnable, (row) => row.isDecided),
    'wins over 1M nodes': share(winnable, (row) => row.nodes > 1_000_000),
  };
}

export function benchSearch({ quick }) {
  const reported = readData('reported-deals').map((deal) => solved(deal, DEFAULT_NODES));
  const sets = RULE_SETS.map((rules) =>
    labelled(rules, quick ? 10 : Infinity).map((deal) => solved(deal, DEFAULT_NODES)),
  );
  const all = sets.flat();
  printTable(`Labelled deals, ${figure(DEFAULT_NODES)} nodes at most`, [
    ...sets.map((rows, index) => summary(RULE_SETS[index].name, rows)),
    summary('all', all),
  ]);
  const speed = sum(all.map((row) => row.nodes)) / sum(all.map((row) => row.ms)) / 1000;
  console.log(`\nNo label is contradicted, and every win replays. ${figure(speed)} million nodes a second.`);
  console.log(`Reported deals decided: ${share(reported, (row) => row.isDecided)}.`);
}

export function benchPruning({ quick }) {
  const [count, maxNodes] = quick ? [10, 100_000] : [200, 1_000_000];
  const rows = RULE_SETS.flatMap((rules) =>
    ['all', 'none'].map((cuts) => ({
      rules: rules.name,
      cuts,
      ...costs(labelled(rules, count).map((deal) => solved(deal, maxNodes, cuts))),
    })),
  );
  printTable(`Pruning, seeds 1 to ${count}, ${figure(maxNodes)} nodes at most`, rows);
}

export function benchHeavySeeds({ quick }) {
  const rows = Object.entries(HEAVY_SEEDS).map(([draw, seeds]) => {
    const results = seeds.map((seed) => {
      const { isDecided, nodes } = solved(
        { seed, draw, verdict: 'winnable' },
        quick ? 100_000 : DEFAULT_NODES,
      );
      return `${seed}: ${isDecided ? figure(nodes) : 'not found'}`;
    });
    return { draw, 'seed: nodes': results.join('; ') };
  });
  printTable("lonelybot's hardest wins", rows);
}

export function benchFindWinnable({ quick }) {
  const rows = RULE_SETS.map((rules) => {
    const runs = labelled(rules, quick ? 5 : Infinity).map(({ seed }) =>
      measure(solver.firstWinnableSeed(seed, parseRules(rules))),
    );
    return {
      rules: rules.name,
      seeds: runs.length,
      'nodes: median / p90 / p99': spread(runs, 'nodes'),
      'ms: median / p90 / p99': spread(runs, 'ms'),
    };
  });
  printTable('findWinnable', rows);
}
