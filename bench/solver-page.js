// What the solver costs its host: the length of its tasks with the CPU slowed, and its memory.
import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../scripts/find-browser.js';
import { Game } from '../src/games/klondike/engine/index.js';
import { solve } from '../src/games/klondike/solver/index.js';
import { figure, printTable, sum } from './solver-figures.js';

const SLOWDOWN = 4;

/** These run in the page. Seed 396 in draw 3 uses up the whole budget, and grows the largest table. */
const JOBS = {
  'first hint on a page': () => Klondike.hint(Klondike.Game.start({ seed: 1 })),
  'solve, hardest deal': (maxNodes) =>
    Klondike.solve(Klondike.Game.start({ seed: 396, draw: 3 }), { maxNodes }),
  'findWinnable, Vegas': () => Klondike.findWinnable({ seed: 1, scoring: 'vegas' }),
  'findWinnable, easy, draw 3': () => Klondike.findWinnable({ seed: 1, draw: 3, difficulty: 'easy' }),
  'findWinnable, expert, Vegas': () =>
    Klondike.findWinnable({ seed: 1, scoring: 'vegas', difficulty: 'expert' }),
  'a game of fair hints': async () => {
    let game = Klondike.Game.start({ seed: 1, draw: 3 });
    for (let next; (next = await Klondike.hint(game, { mode: 'fair' }));) game = game.play(next.move);
  },
};

/** The CPU time of each task on the page's thread, which other programs disturb less than the clock. */
async function taskLengths(page, job, argument) {
  await page.tracing.start({ categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
  await page.evaluate(() => void performance.mark('job'));
  await page.evaluate(job, argument);
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const mark = traceEvents.find(({ name }) => name === 'job');
  return traceEvents
    .filter(
      ({ name, pid, tid, ts }) => name === 'RunTask' && pid === mark.pid && tid === mark.tid && ts > mark.ts,
    )
    .map(({ tdur = 0 }) => tdur / 1000)
    .sort((a, b) => a - b);
}

async function solverScript() {
  const { outputFiles } = await build({
    stdin: {
      contents: "export * from './engine/index.js'; export * from './solver/index.js';",
      resolveDir: fileURLToPath(new URL('../src/games/klondike', import.meta.url)),
    },
    bundle: true,
    globalName: 'Klondike',
    target: 'es2022',
    write: false,
  });
  return outputFiles[0].text;
}

export async function benchPage({ quick }) {
  const content = await solverScript();
  const browser = await puppeteer.launch(launchOptions());
  try {
    const rows = [];
    for (const [name, job] of Object.entries(JOBS)) {
      const page = await browser.newPage();
      await page.addScriptTag({ content });
      await page.emulateCPUThrottling(SLOWDOWN);
      const lengths = await taskLengths(page, job, quick ? 200_000 : null);
      rows.push({
        job: name,
        'all tasks, ms': figure(sum(lengths)),
        'longest, ms': figure(lengths.at(-1)),
      });
      await page.close();
    }
    printTable(`Tasks in Chromium, CPU slowed ${SLOWDOWN} times`, rows);
  } finally {
    await browser.close();
  }
}

export async function benchMemory({ quick }) {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const inUse = () => {
    // The first collection only starts freeing the buffers that it finds dead.
    collectGarbage();
    collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 1e6;
  };

  const before = inUse();
  let peak = before;
  let buffers = 0;
  // Sampled between slices, whenever a table has come or gone.
  let sampler = setImmediate(function sample() {
    if (buffers !== (buffers = process.memoryUsage().arrayBuffers)) peak = Math.max(peak, inUse());
    sampler = setImmediate(sample);
  });
  const { nodes } = await solve(Game.start({ seed: 396, draw: 3 }), { maxNodes: quick ? 200_000 : null });
  clearImmediate(sampler);
  printTable('Memory of a search, after collecting garbage', [
    {
      nodes: figure(nodes),
      'peak MB': figure(peak - before),
      'MB afterwards': (inUse() - before).toFixed(1),
    },
  ]);
}
