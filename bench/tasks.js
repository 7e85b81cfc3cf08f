// The longest task on a slow device, over everything that a player can ask for.
import { setTimeout } from 'node:timers/promises';
import { GAMES } from '../scripts/games.js';
import { greedyGame, longGame, unwoundGame, WINS } from './games.js';
import { fillStatistics, pointOn } from './lab.js';
import { insist, median, noted } from './results.js';
import { figure } from './solver-figures.js';
import { trace } from './trace.js';

const SLOWDOWN = 4;
const ATTRIBUTES = 'storage-key="bench" auto-move="off"';

/** Runs in the page. Each step is a method of the element with its argument, and gets a task and a frame. */
async function perform(steps) {
  const { table } = window;
  for (const [method, argument] of steps) {
    await window.nextFrame();
    if (method !== 'followHint') await table[method](argument);
    else {
      const { move } = await table.hint();
      await window.nextFrame();
      table.playMove(move);
    }
  }
  await window.nextFrame().then(window.atRest);
}

const run = (steps) => (page) => page.evaluate(perform, steps);
const repeat = (count, method) => Array(count).fill([method]);
const plays = (moves) => moves.map((move) => ['playMove', move]);

/** Loads all of a record but its last moves, and measures those. */
const ending = (record, count, more = []) => ({
  prepare: run([['load', { ...record, moves: record.moves.slice(0, -count) }]]),
  act: run([...plays(record.moves.slice(-count)), ...more]),
});

const hints = (mode, options, count) => ({
  properties: { hints: mode },
  prepare: run([['newGame', options]]),
  act: run(repeat(count, 'followHint')),
});

const winnableDeals = (rules, count) => ({
  properties: { winnable: true },
  act: run(Array.from({ length: count }, (_, index) => ['newGame', { seed: index + 1, ...rules }])),
});

const gradedDeals = (options, count) => ({
  act: run(Array.from({ length: count }, (_, index) => ['newGame', { seed: index + 1, ...options }])),
});

const shows = (page, selector) =>
  page.waitForFunction(
    (wanted) => !!window.table.shadowRoot.querySelector(wanted),
    { polling: 200, timeout: 600_000 },
    selector,
  );

/** Ends with a move, as every run must. */
const opening = (dialog) => ({
  act: run([
    ['showDialog', dialog],
    ['playMove', 'd'],
  ]),
});

function reviewOf(options) {
  return {
    prepare: run([['load', greedyGame(options)]]),
    async act(page) {
      await run([['showDialog', 'review']])(page);
      await shows(page, '.turning');
      await page.evaluate(() => window.table.shadowRoot.querySelector('.dock .actions :last-child').click());
      await shows(page, '.dock [part~=button].pause');
      await setTimeout(3000);
      await run([['undo']])(page);
    },
  };
}

async function tapStock(page) {
  const { x, y } = await pointOn(page, 'stock');
  for (let tap = 0; tap < 10; tap++) {
    await page.mouse.click(x, y, { delay: 60 });
    await page.evaluate(() => window.nextFrame());
  }
}

function deadEnd(options) {
  const { prepare, act } = ending(greedyGame(options), 10);
  const reviewed = (page) => shows(page, 'dialog [part~=button-rewind]');
  return { prepare, act: (page) => act(page).then(() => reviewed(page)), status: 'lost' };
}

function scenarios(quick) {
  const [won] = WINS;
  const few = quick ? 3 : 12;
  return {
    'Taps on the stock': { act: tapStock },
    'Each move of a game': ending(
      { ...won, moves: won.moves.slice(0, -1) },
      quick ? 40 : won.moves.length - 1,
    ),
    'Undo and redo': ending({ ...won, moves: won.moves.slice(0, 200) }, few, [
      ...repeat(few, 'undo'),
      ...repeat(few, 'redo'),
    ]),
    'Cards taken back from the foundations, late in a game': ending(unwoundGame(12), 12),
    'Moves 19,991 to 20,000 of a game': ending(longGame(20_000), 10),
    'The automatic finish, the win and its celebration': {
      ...ending({ ...won, moves: won.moves.slice(0, -14) }, 1, [['finish']]),
      status: 'won',
    },
    'A dead end and where it was lost': deadEnd({ seed: 6, draw: 3 }),
    'Moves close to a dead end (Vegas, draw 3, seed 34)': ending(
      greedyGame({ seed: 34, draw: 3, scoring: 'vegas' }),
      10,
    ),
    'Smart hints': hints('smart', { seed: 1 }, few),
    'Smart hints on a hard deal (draw 3, seed 112)': hints('smart', { seed: 112, draw: 3 }, 1),
    'Fair hints': hints('fair', { seed: 1 }, few),
    'Fair hints on a hard deal (draw 3, seed 112)': hints('fair', { seed: 112, draw: 3 }, few),
    'Winnable deals': winnableDeals({}, few),
    'Winnable deals, Vegas': winnableDeals({ scoring: 'vegas' }, few),
    'Easy deals in draw 3': gradedDeals({ difficulty: 'easy', draw: 3 }, few),
    'A review, and the start of "Show solution"': reviewOf({ seed: 6, draw: 3 }),
    'Opening the calendar': opening('calendar'),
    'Opening the tutorial': opening('tutorial'),
    'Opening Settings': opening('settings'),
  };
}

/** The same for each of the other games. */
const FAMILY_SCENARIOS = {
  'hints and their moves': hints('smart', { seed: 3 }, 12),
  'a hard deal, and its review': {
    async act(page) {
      await run([
        ['newGame', { seed: 2, difficulty: 'hard' }],
        ...repeat(3, 'followHint'),
        ['showDialog', 'review'],
      ])(page);
      await shows(page, '.dock .actions [part~=button]');
    },
  },
};

async function taskLengths(page, { properties, prepare, act, status }, unthrottled) {
  const moves = () => page.evaluate(() => window.table.toRecord()).then(({ id, moves }) => id + moves);
  await page.evaluate(fillStatistics);
  await page.evaluate((values) => Object.assign(window.table, values).updateComplete, properties);
  await prepare?.(page);
  const before = await moves();
  if (!unthrottled) await page.emulateCPUThrottling(SLOWDOWN);
  const { tasks } = await trace(page, () => act(page));
  insist((await moves()) !== before, 'the game stood still');
  const reached = await page.evaluate(() => window.table.game.status);
  insist(!status || reached === status, `the game was ${reached}, not ${status}`);
  return tasks().map((ms) => (unthrottled ? ms * SLOWDOWN : ms));
}

const longestOf = (lengths) => lengths.reduce((a, b) => Math.max(a, b));

/** The rows of docs/performance.md. */
const MAIN_ROWS = ['Taps on the stock', 'Smart hints', 'Winnable deals', 'Opening Settings'];

export const benchMainTasks = (lab, options) => benchTasks(lab, options, MAIN_ROWS);

export async function benchTasks(lab, { quick, unthrottled }, only) {
  const others = Object.entries(GAMES).slice(1);
  const runs = [
    ...Object.entries(scenarios(quick)).map(([name, scenario]) => ({ name, game: 'klondike', scenario })),
    ...others.flatMap(([game, title]) =>
      Object.entries(FAMILY_SCENARIOS).map(([name, scenario]) => ({
        name: `${title}: ${name}`,
        game,
        scenario,
      })),
    ),
  ];
  const results = [];
  for (const { name, game, scenario } of runs.filter((run) => only?.includes(run.name) ?? true)) {
    const longest = [];
    for (let round = 0; round < (quick ? 1 : 3); round++) {
      const measure = (page) => taskLengths(page, scenario, unthrottled);
      longest.push(longestOf(await lab.withGame(ATTRIBUTES, measure, { game })));
    }
    results.push(noted(name, `${figure(median(longest))} ms, and ${figure(longestOf(longest))} at worst`));
  }
  return results;
}
