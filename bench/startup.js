// What it costs to put games on a page: bytes, requests, time to the dealt table, and ten against one.
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { GAMES } from '../scripts/games.js';
import { FAMILY_SCRIPT, footprint, SCRIPT, scriptOf } from './lab.js';
import { atMost, insist, interleaved, noted, timed } from './results.js';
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
  const weightOf = (script) => `${gzipSync(lab.files.get(script)).length.toLocaleString('en')} B`;
  const requests = [];
  await lab.withPage('<klondike-game seed="1" winnable sound></klondike-game>', (page) => {
    page.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));
    return page.evaluate(useEverything, SCRIPT);
  });
  insist(requests.length > 0, 'the request for the script went unseen');
  return [
    ...Object.entries(GAMES).map(([game, title]) => noted(title, weightOf(scriptOf(game)))),
    noted('All six in one script', weightOf(FAMILY_SCRIPT)),
    atMost('Requests', requests.length, 1),
  ];
}

/** Longer than any deal takes. Asking the page whether it is still would be work for it. */
const STILL_AFTER_MS = 2200;

/** Runs in the page. */
function isStillTable() {
  const { shadowRoot } = document.body.lastElementChild;
  return (
    shadowRoot.querySelectorAll('[part~=card]').length >= 52 &&
    !shadowRoot.querySelector('.board').getAnimations({ subtree: true }).length
  );
}

/** From leaving an empty page of the same site, to a table at rest. Without a game, what any page costs. */
function opening(lab, game) {
  const markup = game
    ? `<script src="${scriptOf(game)}"></script><${game}-game seed="1" style="height:100vh"></${game}-game>`
    : 'Solitaire';
  return lab.withPage('', async (page) => {
    lab.files.set(
      '/opened.html',
      `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0">${markup}`,
    );
    const { busyMs } = await trace(page, () =>
      page.goto(`${lab.origin}/opened.html`).then(() => sleep(STILL_AFTER_MS)),
    );
    insist(!game || (await page.evaluate(isStillTable)), 'the table was not dealt and still');
    return { ms: busyMs() };
  });
}

export async function benchStartup(lab, { quick }) {
  const pages = [...Object.entries(GAMES), [undefined, 'A page with one word and no game']];
  const runs = await interleaved(
    quick ? 1 : 5,
    pages.map(
      ([game]) =>
        () =>
          opening(lab, game),
    ),
  );
  return pages.map(([, title], index) => timed(title, runs[index].ms));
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
