// Spider's solver: what it wins, and what that costs. The seeds here were not used to tune it.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { playAll } from '../src/core/game.js';
import { Game } from '../src/games/spider/engine/index.js';
import { SUIT_COUNTS } from '../src/games/spider/engine/rules.js';
import { searches } from '../src/games/spider/solver/solver.js';
import { figure, measure, printTable, share, spread } from './solver-figures.js';
import { benchGrades, benchHints, benchLookingBack } from './spider-play.js';

const solving = (game) => searches.solution(game, searches.budgets.solve);

function solved(suits, seed) {
  const game = Game.start({ suits, seed });
  const { result, nodes, ms } = measure(solving(game));
  const isWon = result.verdict === 'winnable';
  if (isWon && playAll(game, result.moves).status !== 'won')
    throw new Error(`The line for seed ${seed} with ${suits} suits does not win.`);
  return { game, isWon, nodes, ms, moves: result.moves.length };
}

function msOfEachStep(work) {
  const times = [];
  for (let done = false; !done;) {
    const start = performance.now();
    ({ done } = work.next());
    times.push(performance.now() - start);
  }
  return times;
}

/** Each step counts at the quickest of three runs, which leaves out the turns of other processes. */
function longestStep(game) {
  const runs = Array.from({ length: 3 }, () => msOfEachStep(solving(game)));
  const quickest = runs[0].map((_, step) => Math.min(...runs.map((times) => times[step])));
  return quickest.reduce((longest, ms) => Math.max(longest, ms));
}

/** Heap and buffers, with the garbage that the search leaves on its way. */
function peakMegabytes(game) {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const inUse = ({ heapUsed, arrayBuffers } = process.memoryUsage()) => heapUsed + arrayBuffers;
  // Buffers are freed in the background, and the second collection waits for that.
  collectGarbage();
  collectGarbage();
  const before = inUse();
  let peak = before;
  for (const work = solving(game); !work.next().done;) peak = Math.max(peak, inUse());
  return (peak - before) / 1e6;
}

export function benchDeals({ quick }) {
  const rows = SUIT_COUNTS.map((suits) => {
    const deals = Array.from({ length: quick ? 20 : 1000 }, (_, index) => solved(suits, index + 1));
    const won = deals.filter((deal) => deal.isWon);
    const hardest = deals.reduce((most, deal) => (deal.nodes > most.nodes ? deal : most)).game;
    return {
      suits,
      won: share(deals, (deal) => deal.isWon),
      'ms: median / p90 / p99': spread(deals, 'ms'),
      nodes: spread(deals, 'nodes'),
      'moves of a win': spread(won, 'moves'),
      'hardest deal: longest step, ms': figure(longestStep(hardest)),
      'its peak MB': figure(peakMegabytes(hardest)),
    };
  });
  printTable('Spider: solving seeds from 1, with every win replayed', rows);
}

export async function benchSpider({ quick }) {
  for (const part of [benchDeals, benchGrades, benchHints, benchLookingBack]) part({ quick });
}
