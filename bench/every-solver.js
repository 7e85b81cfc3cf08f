// What a caller of each game's solver waits for, and how often following its hints wins.
import { readData } from '../test/data/index.js';
import { cpuMs, printTable, share, spread } from './solver-figures.js';

const SIZES = { full: { solved: 200, hinted: 100 }, quick: { solved: 10, hinted: 2 } };
const MAX_MOVES = 2000;

const RULE_SETS = [
  ['Klondike', 'klondike', { draw: 1 }],
  ['Klondike, draw 3', 'klondike', { draw: 3 }],
  ['FreeCell', 'freecell', {}],
  ['Spider', 'spider', { suits: 1 }],
  ['Spider, 2 suits', 'spider', { suits: 2 }],
  ['Pyramid', 'pyramid', {}],
  ['TriPeaks', 'tripeaks', {}],
  ['Golf', 'golf', {}],
];

/** Klondike's deals have verdicts from other solvers. */
const labelOf = ({ seed, rules }) =>
  readData('labelled-deals').find(
    (deal) => `${deal.seed}` === seed && deal.draw === rules.draw && deal.passes === rules.passes,
  )?.verdict;

async function timeSolving({ solve }, game) {
  const start = cpuMs();
  const { verdict, moves } = await solve(game);
  const ms = cpuMs() - start;
  const isWon = moves.reduce((played, move) => played.play(move), game).status === 'won';
  if (isWon !== (verdict === 'winnable') || (verdict !== 'unknown' && verdict !== (labelOf(game) ?? verdict)))
    throw new Error(`The solver is wrong about ${JSON.stringify(game.toRecord())}.`);
  return { verdict, ms };
}

async function winsByHints({ hint }, start, mode) {
  for (let game = start; game.moveCount < MAX_MOVES;) {
    const found = await hint(game, { mode });
    if (!found) return game.status === 'won';
    game = game.play(found.move);
  }
  throw new Error(`The ${mode} hints never end on ${JSON.stringify(start.toRecord())}.`);
}

async function inTurn(items, work) {
  const results = [];
  for (const item of items) results.push(await work(item));
  return results;
}

export async function benchEverySolver({ quick }) {
  const { solved, hinted } = SIZES[quick ? 'quick' : 'full'];
  const rows = await inTurn(RULE_SETS, async ([title, name, rules]) => {
    const { Game } = await import(`../src/games/${name}/engine/index.js`);
    const solver = await import(`../src/games/${name}/solver/index.js`);
    const games = Array.from({ length: solved }, (_, index) => Game.start({ ...rules, seed: index + 1 }));
    const runs = await inTurn(games, (game) => timeSolving(solver, game));
    const winnable = games.filter((_, index) => index < hinted && runs[index].verdict === 'winnable');
    const smart = await inTurn(winnable, (game) => winsByHints(solver, game, 'smart'));
    const fair = await inTurn(games.slice(0, hinted), (game) => winsByHints(solver, game, 'fair'));
    return {
      Rules: title,
      Decided: share(runs, ({ verdict }) => verdict !== 'unknown'),
      Winnable: share(runs, ({ verdict }) => verdict === 'winnable'),
      '`solve`, ms: median / p90 / p99': spread(runs, 'ms'),
      '`smart` hints win, of the winnable': share(smart, Boolean),
      '`fair` hints win, of all': share(fair, Boolean),
    };
  });
  printTable(`## Solving seeds 1 to ${solved}, and following hints on seeds 1 to ${hinted}`, rows);
}
