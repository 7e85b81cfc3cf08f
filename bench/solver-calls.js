// What a caller of `solve` and `hint` waits for, timed in turn with the first release on the same deals.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { playAll } from '../src/core/game.js';
import { Game } from '../src/games/klondike/engine/index.js';
import { hint, solve } from '../src/games/klondike/solver/index.js';
import { firstReleaseFolder } from './baseline.js';
import { cpuMs, figure, labelled, printTable, quantile, RULE_SETS, share, sum } from './solver-figures.js';

const MAX_MS = 1000;
const DEALS_HINTED = 200;

async function firstRelease() {
  const load = (part) => import(pathToFileURL(join(firstReleaseFolder(), 'src', part, 'index.ts')).href);
  return { ...(await load('engine')), ...(await load('solver')) };
}

/** The result is undefined when the call took more than `MAX_MS` of CPU time. */
async function timed(call, game) {
  const controller = new AbortController();
  const watch = setInterval(() => cpuMs() - start > MAX_MS && controller.abort(), 50);
  const start = cpuMs();
  const result = await call(game, { signal: controller.signal }).catch((error) => {
    if (error !== controller.signal.reason) throw error;
  });
  const ms = cpuMs() - start;
  clearInterval(watch);
  return { ms, result: ms > MAX_MS ? undefined : result };
}

/** Each release goes first on every other deal. Gives a row for each deal, with today's run first. */
async function inTurn(releases, name, deals) {
  const rows = [];
  for (const [index, deal] of deals.entries()) {
    const row = [];
    for (const side of index % 2 ? [0, 1] : [1, 0])
      row[side] = await timed(releases[side][name], releases[side].Game.start(deal));
    rows.push(row);
  }
  return rows;
}

function medians(rows) {
  const [now, before] = [0, 1].map((side) =>
    quantile(
      rows.map((row) => row[side].ms),
      0.5,
    ),
  );
  return { 'median ms': figure(now), before: figure(before), ratio: figure(now / before) };
}

const isDecided = ({ result }) => result !== undefined && result.verdict !== 'unknown';

function checkSolution(deal, run) {
  if (!isDecided(run)) return;
  const { verdict, moves } = run.result;
  if (
    verdict !== deal.verdict ||
    (verdict === 'winnable' && playAll(Game.start(deal), moves).status !== 'won')
  )
    throw new Error(`The solver is wrong about ${JSON.stringify(deal)}.`);
}

export async function benchCalls({ quick }) {
  const releases = [{ Game, solve, hint }, await firstRelease()];
  const solves = [];
  const hints = [];
  for (const rules of RULE_SETS) {
    const deals = labelled(rules, quick ? 10 : Infinity);
    const rows = await inTurn(releases, 'solve', deals);
    rows.forEach(([run], index) => checkSolution(deals[index], run));
    const won = rows.filter((row) => row.every(({ result }) => result?.verdict === 'winnable'));
    const meanMoves = (side) =>
      (sum(won.map((row) => row[side].result.moves.length)) / won.length).toFixed(1);
    solves.push({
      rules: rules.name,
      ...medians(rows),
      'mean moves': meanMoves(0),
      'moves before': meanMoves(1),
      'decided in 1 s': share(rows, (row) => isDecided(row[0])),
      'decided before': share(rows, (row) => isDecided(row[1])),
    });
    hints.push({
      rules: rules.name,
      ...medians(await inTurn(releases, 'hint', deals.slice(0, DEALS_HINTED))),
    });
  }
  printTable('`await solve(game)`, today and at the first release', solves);
  printTable('The first smart hint, today and at the first release', hints);
}
