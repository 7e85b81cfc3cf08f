// Loading a record in Node, at the limit of 20,000 moves and at a tenth of it.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Game } from '../src/games/klondike/engine/index.js';
import { longGame } from './games.js';
import { atMost, insist, interleaved } from './results.js';
import { figure } from './solver-figures.js';

const [LONG, SHORT] = [20_000, 2000];

/** Ten times would be in exact proportion, and a hundred times quadratic. */
const LIMIT = 15;

function loader(moveCount, collectGarbage) {
  const text = JSON.stringify(longGame(moveCount));
  const heapKb = () => (collectGarbage(), process.memoryUsage().heapUsed / 1000);
  // As many moves are loaded either way, so that both sizes meet the garbage collector alike.
  const copies = LONG / moveCount;
  return () => {
    const before = heapKb();
    const start = process.cpuUsage();
    const games = Array.from({ length: copies }, () => Game.fromRecord(text));
    const { user, system } = process.cpuUsage(start);
    const kB = (heapKb() - before) / copies;
    insist(games.pop().moveCount === moveCount, 'the record was not loaded whole');
    return { ms: (user + system) / 1000 / copies, kB };
  };
}

export async function benchRecords(lab, { quick }) {
  setFlagsFromString('--expose-gc');
  const loaders = [LONG, SHORT].map((moveCount) => loader(moveCount, runInNewContext('gc')));
  const [long, short] = await interleaved(quick ? 3 : 11, loaders);
  return Object.entries({ ms: 'Time', kB: 'Memory' }).map(([unit, name]) =>
    atMost(
      name,
      long[unit] / short[unit],
      LIMIT,
      '×',
      `${figure(long[unit])} against ${figure(short[unit])} ${unit}`,
    ),
  );
}
