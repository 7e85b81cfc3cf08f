// `npm run bench -- freecell`: FreeCell's solver, by itself and beside fc-solve.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { DIFFICULTY_LEVELS } from '../src/core/difficulty.js';
import { playAll } from '../src/core/game.js';
import { runAtOnce } from '../src/core/slices.js';
import { dealFromSeed, Game, importDeal } from '../src/games/freecell/engine/index.js';
import { solve } from '../src/games/freecell/solver/index.js';
import { searches, solver } from '../src/games/freecell/solver/solver.js';
import { peerBoard, peerMs, peerVersion, peerWin, playPeerLine } from './freecell-peer.js';
import { figure, measure, printTable, share, spread, sum } from './solver-figures.js';

/** The two solvers take turns at so many deals, so that a busy machine slows both alike. */
const DEALS_AT_ONCE = 2000;
const LAST_WINDOWS_DEAL = 2 ** 31 - 1;
/** Of deals 1 to 1,000,000, those that cannot be won. */
const LOST_DEALS = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];

const numbersFrom = (first, count) => Array.from({ length: count }, (_, index) => first + index);
const mean = (values) => (sum(values) / values.length).toFixed(1);
const isWinnable = ({ verdict }) => verdict === 'winnable';

function expectWon(game, whose) {
  if (game.status !== 'won') throw new Error(`${whose} line does not win deal ${game.seed}.`);
}

/** Times all that a caller of `solve` waits for, and then replays each win in the engine. */
async function solveAll(numbers, cells) {
  const games = numbers.map((seed) => Game.start({ seed, cells }));
  const rows = [];
  const start = process.cpuUsage();
  for (const game of games) rows.push({ game, ...(await solve(game)) });
  const { user, system } = process.cpuUsage(start);
  for (const { game, moves } of rows.filter(isWinnable)) expectWon(playAll(game, moves), 'Our');
  return {
    ms: (user + system) / 1000,
    rows: rows.map(({ verdict, nodes, moves }) => ({ verdict, nodes, length: moves.length })),
  };
}

function summaryOf(cells, rows, ms) {
  const lengths = rows.filter(isWinnable).map((row) => row.length);
  return {
    cells,
    won: share(rows, isWinnable),
    'proved lost': rows.filter((row) => row.verdict === 'unwinnable').length,
    unknown: rows.filter((row) => row.verdict === 'unknown').length,
    'nodes: median / p90 / p99': spread(rows, 'nodes'),
    'mean ms': figure(ms / rows.length),
    'moves: mean / most': `${mean(lengths)} / ${Math.max(...lengths)}`,
  };
}

async function benchSolving({ quick, hasPeer }) {
  const deals = quick ? DEALS_AT_ONCE : 32_000;
  const rows = [];
  let [ours, theirs] = [0, 0];
  for (let first = 1; first <= deals; first += DEALS_AT_ONCE) {
    const solved = await solveAll(numbersFrom(first, DEALS_AT_ONCE), 4);
    rows.push(...solved.rows);
    ours += solved.ms;
    if (hasPeer) theirs += peerMs(first, first + DEALS_AT_ONCE - 1);
  }
  const summaries = [summaryOf(4, rows, ours)];
  for (const cells of [3, 2, 1]) {
    const solved = await solveAll(numbersFrom(1, quick ? 30 : 500), cells);
    summaries.push(summaryOf(cells, solved.rows, solved.ms));
  }
  printTable('Solving Windows deals, from 1', summaries);
  if (!hasPeer) return;
  printTable('Total CPU time beside fc-solve -l lg', [
    { deals, 'solve, ms': figure(ours), 'fc-solve, ms': figure(theirs), ratio: (ours / theirs).toFixed(2) },
  ]);
}

function benchLostDeals() {
  const rows = LOST_DEALS.map((seed) => {
    const { result, nodes, ms } = measure(searches.verdict(Game.start({ seed }), searches.budgets.solve));
    return { deal: seed, verdict: result, nodes: figure(nodes), ms: figure(ms) };
  });
  printTable('The deals up to 1,000,000 that are known to be lost', rows);
}

function benchHints({ quick }) {
  const rows = numbersFrom(1, quick ? 30 : 500).map((seed) => {
    let game = Game.start({ seed });
    const { ms } = measure(searches.hint(game, 'smart'));
    for (let hint; (hint = runAtOnce(searches.hint(game, 'smart')));) game = game.play(hint.move);
    return { ms, length: game.moveCount, isWon: game.status === 'won' };
  });
  printTable('Following the hints', [
    {
      won: share(rows, (row) => row.isWon),
      'mean moves': mean(rows.map((row) => row.length)),
      'first hint, ms: median / p90 / p99': spread(rows, 'ms'),
    },
  ]);
}

function benchFinding({ quick }) {
  const seeds = numbersFrom(0, quick ? 3 : 30);
  const timeOf = (cells, grade) =>
    spread(
      seeds.map((number) => measure(solver.firstWinnableSeed(`${grade} ${number}`, { cells }, grade))),
      'ms',
    );
  printTable(
    `findWinnable from ${seeds.length} seeds, ms: median / p90 / p99`,
    [4, 3, 2, 1].map((cells) => ({
      cells,
      ...Object.fromEntries(['any', ...DIFFICULTY_LEVELS].map((grade) => [grade, timeOf(cells, grade)])),
    })),
  );
}

/** Throws at the first deal that differs, and at the first win that the engine does not accept. */
function checkAgainstPeer({ quick }) {
  const count = quick ? 50 : 1000;
  const stride = Math.floor(LAST_WINDOWS_DEAL / (count + 1));
  const numbers = [
    ...numbersFrom(1, count),
    ...numbersFrom(1, count).map((index) => index * stride),
    ...numbersFrom(LAST_WINDOWS_DEAL - count + 1, count),
  ];
  const lengths = numbers.flatMap((seed) => {
    const board = peerBoard(seed);
    if (importDeal(board) !== dealFromSeed(seed)) throw new Error(`Deal ${seed} is not the Windows deal.`);
    const line = peerWin(board);
    if (!line) return [];
    const end = playPeerLine(Game.start({ seed }), line);
    expectWon(end, "fc-solve's");
    return end.moveCount;
  });
  printTable('The engine against freecell-solver-bin', [
    { 'equal deals': numbers.length, 'wins replayed': lengths.length, 'their mean moves': mean(lengths) },
  ]);
}

/** Only the tables of `solve`, which take about a minute. */
export async function benchFreeCellSolve({ quick }) {
  const version = peerVersion();
  const machine = `${availableParallelism()} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`;
  console.log(`\nFreeCell, with Node ${process.versions.node} on ${machine}.`);
  console.log(
    version
      ? `The peer is fc-solve ${version}.`
      : "fc-solve is not installed, so nothing is compared with it. It is in Debian's freecell-solver-bin.",
  );
  await benchSolving({ quick, hasPeer: !!version });
}

export async function benchFreeCell({ quick }) {
  await benchFreeCellSolve({ quick });
  benchLostDeals();
  benchHints({ quick });
  benchFinding({ quick });
  if (peerVersion()) checkAgainstPeer({ quick });
}
