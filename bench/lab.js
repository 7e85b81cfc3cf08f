// The browser, the server and the pages that the benchmark runs on.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../scripts/find-browser.js';
import { GAMES } from '../scripts/games.js';
import { contentType, PROJECT_ROOT, startStaticServer } from '../scripts/static-server.js';
import { filesIn } from '../scripts/web-files.js';

export const scriptOf = (game) => `/dist/${game}-game.min.js`;
export const SCRIPT = scriptOf('klondike');
export const FAMILY_SCRIPT = '/dist/solitaire.min.js';
/** Under this prefix the same files are sent gzipped, as a real server would send them. */
export const GZIPPED = '/gzipped';

const HOST_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
<body style="margin:0"><h1 style="margin:0;font:16px sans-serif">Solitaire</h1><main></main>`;

/** Runs in the page, and gives it what every measurement needs. */
function equip(markup) {
  document.querySelector('main').innerHTML = markup;
  window.table = document.querySelector('main > *');
  window.nextTask = () => new Promise((resolve) => setTimeout(resolve));
  /** Resolves in a task of its own, after a frame has been drawn. */
  window.nextFrame = () => new Promise(requestAnimationFrame).then(window.nextTask);
  window.atRest = async () => {
    const animations = () =>
      [...document.querySelectorAll('main > *')].flatMap(({ shadowRoot }) => shadowRoot.getAnimations());
    do {
      await Promise.allSettled(animations().map(({ finished }) => finished));
      // One animation may be started by a timer, soon after another.
      await new Promise((resolve) => setTimeout(resolve, 300));
    } while (animations().some(({ playState }) => playState === 'running'));
  };
  window.loadScript = (src) =>
    new Promise((onload, onerror) =>
      document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror })),
    );
  return window.nextFrame();
}

export async function openLab() {
  const webFiles = filesIn(join(PROJECT_ROOT, 'dist/web'))
    .filter((file) => file.endsWith('.js'))
    .map((file) => `/dist/web/${file}`);
  // Read once, so that a build in mid-run changes nothing.
  const files = new Map([
    ['/index.html', HOST_PAGE],
    ...[...Object.keys(GAMES).map(scriptOf), FAMILY_SCRIPT, ...webFiles].map((path) => [
      path,
      readFileSync(join(PROJECT_ROOT, path)),
    ]),
  ]);
  function reply(path) {
    const file = files.get(path.replace(GZIPPED, ''));
    const headers = { 'content-type': contentType(path) };
    if (!file || !path.startsWith(GZIPPED)) return file && { headers, body: file };
    return { headers: { ...headers, 'content-encoding': 'gzip' }, body: gzipSync(file) };
  }
  const browser = await puppeteer.launch({ ...launchOptions(), protocolTimeout: 900_000 });
  const server = await startStaticServer({ reply });

  /** Lends a drawn page that holds `markup` and no script yet, with a process and storage of its own. */
  async function withPage(markup, use, viewport = { width: 1280, height: 800 }) {
    const context = await browser.createBrowserContext();
    try {
      const page = await context.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error));
      await page.setViewport(viewport);
      await page.goto(`${server.origin}/index.html`);
      await page.evaluate(equip, markup);
      const result = await use(page);
      if (errors.length > 0) throw errors[0];
      return result;
    } finally {
      await context.close();
    }
  }

  return {
    files,
    origin: server.origin,
    version: await browser.version(),
    withPage,
    /** Lends a page on which a game with these attributes has been dealt. */
    withGame: (attributes, use, { game = 'klondike' } = {}) =>
      withPage(`<${game}-game ${attributes}></${game}-game>`, async (page) => {
        await page.evaluate((src) => window.loadScript(src).then(window.atRest), scriptOf(game));
        return use(page);
      }),
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

/** Runs in the page: a regular player's statistics. */
export async function fillStatistics() {
  const { table } = window;
  for (let seed = 1; seed <= 200; seed++) {
    void table.newGame({ seed });
    table.playMove(table.game.legalMoves().at(-1));
  }
  await table.newGame({ seed: 1 });
  await window.nextFrame().then(window.atRest);
}

/** The middle of the strip that shows of a card, or of a pile. */
export const pointOn = (page, part) =>
  page.evaluate((name) => {
    const { x, y, width } = window.table.shadowRoot.querySelector(`[part~=${name}]`).getBoundingClientRect();
    return { x: x + width / 2, y: y + 12 };
  }, part);

/** What the page holds on to once its garbage is collected. */
export async function footprint(page) {
  const session = await page.createCDPSession();
  // Nodes and their script wrappers can take a collection each.
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize = 0 } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { kB: (usedSize + backingStorageSize) / 1000, nodes, listeners: jsEventListeners };
}
