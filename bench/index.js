// `npm run bench -- [parts | all] [--quick] [--unthrottled]`: see bench/README.md.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { benchBestScore } from './best-score.js';
import { benchChallenges } from './challenges.js';
import { benchDrag } from './drag.js';
import { benchEverySolver } from './every-solver.js';
import { benchFreeCell, benchFreeCellSolve } from './freecell.js';
import { benchIdle } from './idle.js';
import { openLab } from './lab.js';
import { benchMemory } from './memory.js';
import { benchPar, benchQuickGames } from './quick-games.js';
import { benchRecords } from './records.js';
import { printTable } from './solver-figures.js';
import { benchSolver } from './solver.js';
import { benchSpiderEnds } from './spider-ends.js';
import { benchSpider } from './spider.js';
import { benchStartup, benchTenGames, benchWeight } from './startup.js';
import { benchTabs } from './tabs.js';
import { benchMainTasks, benchTasks } from './tasks.js';
import { benchPhone, benchWebWeight } from './web.js';

const PARTS = {
  weight: ['Weight', benchWeight],
  web: ['Weight of dist/web before the first move', benchWebWeight],
  phone: ['Time to a playable table on a slow phone', benchPhone],
  startup: ['Start-up', benchStartup],
  drag: ['Dragging', benchDrag],
  tasks: ['Longest task', benchMainTasks],
  'all-tasks': ['Longest task', benchTasks],
  idle: ['Idle', benchIdle],
  memory: ['Memory', benchMemory],
  ten: ['Ten games against one', benchTenGames],
  tabs: ['A move in another tab', benchTabs],
  records: ['Long records', benchRecords],
};
/** These need no browser of the lab's. */
const SOLVERS = {
  solvers: benchEverySolver,
  solver: benchSolver,
  freecell: benchFreeCell,
  'freecell-solve': benchFreeCellSolve,
  spider: benchSpider,
  'quick-games': benchQuickGames,
  par: benchPar,
  'best-score': benchBestScore,
  'spider-ends': benchSpiderEnds,
  challenges: benchChallenges,
};
const NAMES = [...Object.keys(PARTS), ...Object.keys(SOLVERS)];
/** `freecell` includes `freecell-solve`, and `all-tasks` includes `tasks`. */
const ALL = NAMES.filter((name) => !['freecell-solve', 'tasks'].includes(name));
/** The parts that docs/performance.md shows. */
const DEFAULT = 'weight web phone startup drag tasks idle memory solvers freecell-solve challenges'.split(
  ' ',
);

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      options: { quick: { type: 'boolean' }, unthrottled: { type: 'boolean' } },
      allowPositionals: true,
    });
    if (positionals.includes('all')) return { options: values, names: ALL };
    const stranger = positionals.find((name) => !NAMES.includes(name));
    if (stranger) throw new Error(`There is no benchmark "${stranger}". Choose from ${NAMES.join(', ')}.`);
    return { options: values, names: positionals.length > 0 ? positionals : DEFAULT };
  } catch (error) {
    console.error(error.message);
    process.exit(2);
  }
}

async function runParts(names, options) {
  const lab = await openLab();
  const machine = `${availableParallelism()} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`;
  console.log(`Measured with ${lab.version} and Node ${process.versions.node} on ${machine}.`);
  const missed = [];
  try {
    for (const [title, measure] of names.map((name) => PARTS[name])) {
      const results = await measure(lab, options);
      printTable(`## ${title}`, results);
      if (results.some(({ Result }) => Result === 'missed')) missed.push(title);
    }
  } finally {
    await lab.close();
  }
  console.log(
    missed.length > 0 ? `\nThere is a fault under: ${missed.join(', ')}.` : '\nNo fault was found.',
  );
  if (missed.length > 0) process.exitCode = 1;
}

const { options, names } = readArguments();
const parts = names.filter((name) => name in PARTS);
if (parts.length > 0) await runParts(parts, options);
for (const name of names.filter((name) => name in SOLVERS)) await SOLVERS[name]({ quick: options.quick });
