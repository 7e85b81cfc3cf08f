// The figures of docs/games/pyramid.md, tripeaks.md and golf.md.
import { DIFFICULTY_LEVELS } from '../src/core/difficulty.js';
import { playAll } from '../src/core/game.js';
import { engine as golf } from '../src/games/golf/engine/game.js';
import * as golfSolver from '../src/games/golf/solver/solver.js';
import { engine as pyramid } from '../src/games/pyramid/engine/game.js';
import * as pyramidSolver from '../src/games/pyramid/solver/solver.js';
import { engine as tripeaks } from '../src/games/tripeaks/engine/game.js';
import * as tripeaksSolver from '../src/games/tripeaks/solver/solver.js';
import { readData } from '../test/data/index.js';
import { figure, measure, printTable, share, spread, sum } from './solver-figures.js';

const MAX_MOVES = 1000;
const SIZES = {
  full: { deals: 1000, hinted: 200, graded: 30 },
  quick: { deals: 30, hinted: 3, graded: 2 },
};

const RULE_SETS = [
  { name: 'Pyramid, 1 pass', engine: pyramid, ...pyramidSolver, rules: { passes: 1 } },
  { name: 'Pyramid, 2 passes', engine: pyramid, ...pyramidSolver, rules: { passes: 2 } },
  { name: 'Pyramid, 3 passes', engine: pyramid, ...pyramidSolver, rules: { passes: 3 } },
  { name: 'Pyramid, unlimited', engine: pyramid, ...pyramidSolver, rules: { passes: 'unlimited' } },
  { name: 'TriPeaks', engine: tripeaks, ...tripeaksSolver, rules: {} },
  { name: 'Golf', engine: golf, ...golfSolver, rules: { wrap: false } },
  { name: 'Golf, wrap', engine: golf, ...golfSolver, rules: { wrap: true } },
];

const seedsTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const gamesOf = ({ engine, rules }, count) => seedsTo(count).map((seed) => engine.start({ ...rules, seed }));
const isWinnable = ({ verdict }) => verdict === 'winnable';

/** All that a caller waits for, pauses included, in CPU time. */
async function timedSolve(solver, game) {
  const start = process.cpuUsage();
  const solution = await solver.solve(game);
  const { user, system } = process.cpuUsage(start);
  if (isWinnable(solution) && playAll(game, solution.moves).status !== 'won') {
    throw new Error(`The moves for ${JSON.stringify(game.toRecord())} do not win.`);
  }
  return { ...solution, ms: (user + system) / 1000 };
}

/** Gives how many of the solutions, which are for the seeds from 1, have a label. */
function checkLabels({ name, engine, rules }, solutions) {
  const label = readData('family-labels').find(
    (label) =>
      label.game === engine.name && JSON.stringify(engine.parseRules(label.rules)) === JSON.stringify(rules),
  );
  const labelled = solutions.slice(0, label?.lastSeed ?? 0);
  for (const [index, { verdict }] of labelled.entries()) {
    const expected = label.unwinnable.includes(index + 1) ? 'unwinnable' : 'winnable';
    if (verdict !== expected) throw new Error(`${name}, seed ${index + 1}: ${verdict}, not ${expected}.`);
  }
  return labelled.length;
}

async function searchRow(set, { deals }) {
  const solutions = [];
  for (const game of gamesOf(set, deals)) solutions.push(await timedSolve(set.solver, game));
  const lengths = solutions.filter(isWinnable).map(({ moves }) => moves.length);
  return {
    decided: share(solutions, ({ verdict }) => verdict !== 'unknown'),
    winnable: share(solutions, isWinnable),
    'labels matched': checkLabels(set, solutions),
    'ms: median / p90 / p99': spread(solutions, 'ms'),
    'most nodes': figure(Math.max(...solutions.map(({ nodes }) => nodes))),
    'mean moves of a win': figure(sum(lengths) / lengths.length),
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

export async function benchQuickGames({ quick }) {
  const sizes = quick ? SIZES.quick : SIZES.full;
  const tables = [
    [`solve, on seeds 1 to ${sizes.deals}`, searchRow],
    [`Games won by following hints, on seeds 1 to ${sizes.hinted}`, hintRow],
    [`findWinnable from ${sizes.graded} seeds, in ms: median / p90 / p99`, gradeRow],
  ];
  for (const [title, rowFor] of tables) {
    const rows = [];
    for (const set of RULE_SETS) rows.push({ rules: set.name, ...(await rowFor(set, sizes)) });
    printTable(title, rows);
  }
}
