// How long the solver keeps a page waiting, with the CPU slowed.
import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../scripts/find-browser.js';
import { figure, printTable } from './solver-figures.js';

const SLOWDOWN = 4;

/** Seed 112 in draw 3 is the hardest of the labelled wins, so its search grows the largest table. */
const JOBS = {
  'first hint on a page': () => Klondike.hint(Klondike.Game.start({ seed: 1 })),
  'solve, hardest deal': (maxNodes) =>
    Klondike.solve(Klondike.Game.start({ seed: 112, draw: 3 }), { maxNodes }),
  'findWinnable, Vegas': () => Klondike.findWinnable({ seed: 1, scoring: 'vegas' }),
  'a game of fair hints': async () => {
    let game = Klondike.Game.start({ seed: 1, draw: 3 });
    for (let next; (next = await Klondike.hint(game, { mode: 'fair' }));) game = game.play(next.move);
  },
};

/** Runs in the page. A message to oneself arrives between tasks, so the gaps are the tasks' lengths. */
async function taskLengths(job, argument) {
  const { port1, port2 } = new MessageChannel();
  const gaps = [];
  let last = performance.now();
  port1.onmessage = () => {
    gaps.push(-last + (last = performance.now()));
    port2.postMessage(0);
  };
  port2.postMessage(0);
  await job(argument);
  port1.close();
  return [...gaps, performance.now() - last].sort((a, b) => a - b);
}

async function solverScript() {
  const { outputFiles } = await build({
    stdin: {
      contents: "export * from './engine/index.js'; export * from './solver/index.js';",
      resolveDir: fileURLToPath(new URL('../src', import.meta.url)),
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
      const lengths = await page.evaluate(`(${taskLengths})(${job}, ${quick ? 200_000 : null})`);
      rows.push({
        job: name,
        tasks: lengths.length,
        'median ms': figure(lengths[lengths.length >> 1]),
        'longest ms': figure(lengths.at(-1)),
      });
      await page.close();
    }
    printTable(`Tasks in Chromium, CPU slowed ${SLOWDOWN} times`, rows);
  } finally {
    await browser.close();
  }
}
