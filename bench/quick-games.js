// The solvers of Pyramid, TriPeaks and Golf.
import { DIFFICULTY_LEVELS } from '../src/core/difficulty.js';
import { playAll } from '../src/core/game.js';
import { engine as golf } from '../src/games/golf/engine/game.js';
import * as golfSolver from '../src/games/golf/solver/solver.js';
import { spreadOf as golfSpread } from '../src/games/golf/solver/spread.js';
import { engine as pyramid } from '../src/games/pyramid/engine/game.js';
import * as pyramidSolver from '../src/games/pyramid/solver/solver.js';
import { engine as tripeaks } from '../src/games/tripeaks/engine/game.js';
import * as tripeaksSolver from '../src/games/tripeaks/solver/solver.js';
import { spreadOf as tripeaksSpread } from '../src/games/tripeaks/solver/spread.js';
import { readData } from '../test/data/index.js';
import { fewestInPyramid, fewestInSequence } from './fewest-moves.js';
import { cpuMs, figure, measure, printTable, share, spread, sum } from './solver-figures.js';

const MAX_MOVES = 1000;
const SIZES = {
  full: { deals: 1000, hinted: 200, graded: 30, solved: 100, compared: 10 },
  quick: { deals: 30, hinted: 3, graded: 2, solved: 100, compared: 1 },
};

const PYRAMID = { engine: pyramid, ...pyramidSolver, fewestMoves: fewestInPyramid };
const TRIPEAKS = {
  engine: tripeaks,
  ...tripeaksSolver,
  fewestMoves: (game) => fewestInSequence(tripeaksSpread(game)),
};
const GOLF = { engine: golf, ...golfSolver, fewestMoves: (game) => fewestInSequence(golfSpread(game)) };

const RULE_SETS = [
  { name: 'Pyramid, 1 pass', ...PYRAMID, rules: { passes: 1 } },
  { name: 'Pyramid, 2 passes', ...PYRAMID, rules: { passes: 2 } },
  { name: 'Pyramid, 3 passes', ...PYRAMID, rules: { passes: 3 } },
  { name: 'Pyramid, unlimited', ...PYRAMID, rules: { passes: 'unlimited' } },
  { name: 'TriPeaks', ...TRIPEAKS, rules: {} },
  { name: 'Golf', ...GOLF, rules: { wrap: false } },
  { name: 'Golf, wrap', ...GOLF, rules: { wrap: true } },
];

const seedsTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const gamesOf = ({ engine, rules }, count) => seedsTo(count).map((seed) => engine.start({ ...rules, seed }));

/** Gives how many of the verdicts, which are for the seeds from 1, have a label. */
function checkLabels({ name, engine, rules }, verdicts) {
  const label = readData('family-labels').find(
    (label) =>
      label.game === engine.name && JSON.stringify(engine.parseRules(label.rules)) === JSON.stringify(rules),
  );
  const labelled = verdicts.slice(0, label?.lastSeed ?? 0);
  for (const [index, verdict] of labelled.entries()) {
    const expected = label.unwinnable.includes(index + 1) ? 'unwinnable' : 'winnable';
    if (verdict !== expected) throw new Error(`${name}, seed ${index + 1}: ${verdict}, not ${expected}.`);
  }
  return labelled.length;
}

function searchRow(set, { deals }) {
  const { verdict, budgets } = set.searches;
  const searched = gamesOf(set, deals).map((game) => measure(verdict(game, budgets.solve)));
  const verdicts = searched.map(({ result }) => result);
  return {
    decided: share(verdicts, (verdict) => verdict !== 'unknown'),
    winnable: share(verdicts, (verdict) => verdict === 'winnable'),
    'labels matched': checkLabels(set, verdicts),
    'most nodes': figure(Math.max(...searched.map(({ nodes }) => nodes))),
  };
}

/** Times all that a caller of `solve` waits for, on the first winnable seeds, and replays each win. */
async function parRow({ engine, rules, solver, fewestMoves }, { solved, compared }) {
  const wins = [];
  for (let seed = 1; wins.length < solved; seed++) {
    const game = engine.start({ ...rules, seed });
    const start = cpuMs();
    const { verdict, moves } = await solver.solve(game);
    const ms = cpuMs() - start;
    if (verdict !== 'winnable') continue;
    if (playAll(game, moves).status !== 'won') throw new Error(`The moves for seed ${seed} do not win.`);
    wins.push({ game, par: moves.length, ms });
  }
  const excesses = wins.slice(0, compared).map(({ game, par }) => par - fewestMoves(game));
  return {
    'mean par': (sum(wins.map(({ par }) => par)) / solved).toFixed(1),
    'ms: median / p90 / p99': spread(wins, 'ms'),
    [`mean over the minimum, of the first ${compared}`]: (sum(excesses) / compared).toFixed(2),
  };
}

function followHints({ searches }, start, mode) {
  const searched = [];
  for (let game = start; game.moveCount < MAX_MOVES;) {
    const hint = measure(searches.hint(game, mode));
    if (!hint.result) return { isWon: game.status === 'won', searched };
    // Forced moves and those read from a plan would make every median 0.
    if (hint.nodes) searched.push(hint);
    game = game.play(hint.result.move);
  }
  throw new Error(`The ${mode} hints never end on ${JSON.stringify(start.toRecord())}.`);
}

function hintRow(set, { hinted }) {
  const { verdict, budgets } = set.searches;
  const games = gamesOf(set, hinted);
  const smart = games
    .filter((game) => measure(verdict(game, budgets.solve)).result === 'winnable')
    .map((game) => followHints(set, game, 'smart'));
  const fair = games.map((game) => followHints(set, game, 'fair'));
  const rate = fair.filter(({ isWon }) => isWon).length / hinted;
  const searched = fair.flatMap((game) => game.searched);
  return {
    'smart, of the winnable': smart.length ? share(smart, ({ isWon }) => isWon) : 'none is',
    'fair, of all': share(fair, ({ isWon }) => isWon),
    'standard error': (100 * Math.sqrt((rate * (1 - rate)) / hinted)).toFixed(1),
    'ms of a fair hint: median / p90 / p99': spread(searched, 'ms'),
  };
}

function gradeRow({ solver, rules }, { graded }) {
  const timesFor = (grade) =>
    seedsTo(graded).map((number) => measure(solver.firstWinnableSeed(`bench ${number}`, rules, grade)));
  return Object.fromEntries(
    ['any', ...DIFFICULTY_LEVELS].map((grade) => [grade, spread(timesFor(grade), 'ms')]),
  );
}

async function printRows(title, rowFor, sizes) {
  const rows = [];
  for (const set of RULE_SETS) rows.push({ rules: set.name, ...(await rowFor(set, sizes)) });
  printTable(title, rows);
}

export async function benchQuickGames({ quick }) {
  const sizes = quick ? SIZES.quick : SIZES.full;
  await printRows(`Verdicts, on seeds 1 to ${sizes.deals}`, searchRow, sizes);
  await printRows(`Games won by following hints, on seeds 1 to ${sizes.hinted}`, hintRow, sizes);
  await printRows(`findWinnable from ${sizes.graded} seeds, in ms: median / p90 / p99`, gradeRow, sizes);
}

export async function benchPar({ quick }) {
  const sizes = quick ? SIZES.quick : SIZES.full;
  await printRows(`Par, on the first ${sizes.solved} winnable seeds`, parRow, sizes);
}
