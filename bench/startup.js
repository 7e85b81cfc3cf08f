// What it costs to put games on a page: bytes, requests, time to the dealt table, and ten against one.
import { gzipSync } from 'node:zlib';
import { BASELINE, footprint, SCRIPT } from './lab.js';
import { atMost, compared, insist, interleaved } from './results.js';
import { figure } from './solver-figures.js';
import { trace } from './trace.js';

/** Runs in the page. */
async function showCards(src) {
  await window.nextTask();
  await window.loadScript(src);
  const hosts = [...document.querySelectorAll('main > *')];
  await Promise.all(hosts.map(({ updateComplete }) => updateComplete));
  await window.nextFrame();
  performance.mark('drawn');
  const isDealt = hosts.every(({ shadowRoot }) => shadowRoot.querySelectorAll('[part~=card]').length === 52);
  await window.atRest();
  return isDealt;
}

const coldStart = (lab, markup, src, viewport) =>
  lab.withPage(
    markup,
    async (page) => {
      const before = await footprint(page);
      const { busyMs } = await trace(page, async () =>
        insist(await page.evaluate(showCards, src), 'the first frame did not hold 52 cards'),
      );
      const after = await footprint(page);
      return {
        ms: busyMs('begin', 'drawn'),
        laterMs: busyMs('drawn'),
        kB: after.kB - before.kB,
        nodes: after.nodes - before.nodes,
      };
    },
    viewport,
  );

const ratio = (measure, [of, to], field, unit, limit) =>
  atMost(
    measure,
    of[field] / to[field],
    limit,
    '×',
    `${figure(of[field])} against ${figure(to[field])}${unit}`,
  );

/** Runs in the page: whatever might be fetched late. */
async function useEverything(src) {
  await window.loadScript(src);
  const { table } = window;
  await table.updateComplete;
  table.playMove((await table.hint()).move);
  for (const name of ['settings', 'stats', 'help']) {
    table.showDialog(name);
    await window.atRest();
  }
}

export async function benchWeight(lab) {
  const requests = [];
  await lab.withPage('<klondike-game seed="1" winnable sound></klondike-game>', (page) => {
    page.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));
    return page.evaluate(useEverything, SCRIPT);
  });
  insist(requests.length > 0, 'the request for the script went unseen');
  return [
    atMost('The script, gzipped', gzipSync(lab.files.get(SCRIPT)).length, 106_000, ' B'),
    atMost('Requests', requests.length, 1),
  ];
}

export async function benchStartup(lab, { quick }) {
  const [now, then] = await interleaved(
    quick ? 3 : 15,
    [SCRIPT, BASELINE].map((src) => () => coldStart(lab, '<klondike-game seed="1"></klondike-game>', src)),
  );
  return [
    compared('Script to dealt table', now.ms, then.ms),
    compared('The animation of the deal, after that', now.laterMs, then.laterMs),
  ];
}

export async function benchTenGames(lab, { quick }) {
  const game = '<klondike-game seed="1" style="float:left;width:400px;height:480px"></klondike-game>';
  // All ten are in view, so that none goes unpainted.
  const viewport = { width: 2000, height: 1000 };
  const starts = await interleaved(
    quick ? 1 : 7,
    [10, 1].map((count) => () => coldStart(lab, game.repeat(count), SCRIPT, viewport)),
  );
  return [
    ratio('Script to dealt tables', starts, 'ms', ' ms', 10),
    ratio('Heap', starts, 'kB', ' kB', 10),
    ratio('Nodes', starts, 'nodes', '', 10),
  ];
}
