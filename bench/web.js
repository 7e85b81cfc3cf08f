// What a visitor waits for: the bytes of dist/web before the first move, and both builds on a slow phone.
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { GAMES } from '../scripts/games.js';
import { filesAtStart, webEntryOf } from '../scripts/web-files.js';
import { GZIPPED, SCRIPT } from './lab.js';
import { insist, interleaved, noted, timed } from './results.js';

/** Longer than the element waits for an idle moment, so that a preload before the first move would be counted. */
const IDLE_MS = 2000;
/** Bytes a second, and milliseconds: 1.6 Mbit/s down, 750 kbit/s up, and a round trip of 150 ms. */
const SLOW_4G = { download: 200_000, upload: 93_750, latency: 150 };
const CPU_SLOWDOWN = 4;
const PHONE = { width: 390, height: 844, isMobile: true, hasTouch: true };

const moduleScript = (src) => `<script type="module" src="${src}"></script>`;
const preload = (href) => `<link rel="modulepreload" href="${href}">`;
const classicScript = (src) => `<script defer src="${src}"></script>`;
const tagOf = (game, attributes = '') =>
  `<${game}-game seed="1" ${attributes} style="height:100vh"></${game}-game>`;

/** Runs in the page. Resolves with the time at which the dealt table has been drawn. */
async function whenPlayable() {
  const table = document.querySelector('[seed]');
  await customElements.whenDefined(table.localName);
  await table.updateComplete;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return table.shadowRoot.querySelectorAll('[part~=card]').length >= 52 && performance.now();
}

async function visit(lab, page, scripts, body) {
  lab.files.set(
    '/visited.html',
    `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,">${scripts}<body style="margin:0">${body}
    <script>window.playable = (${whenPlayable})()</script>`,
  );
  await page.goto(`${lab.origin}/visited.html`);
  const ms = await page.evaluate(() => window.playable);
  insist(ms, 'the table was not dealt');
  return { ms };
}

/** Every script that a page with these games fetches while nobody moves. */
const fetchedFor = (lab, games, attributes) =>
  lab.withPage('', async (page) => {
    const paths = [];
    page.on('request', (request) => paths.push(new URL(request.url()).pathname));
    const tags = games.map((game) => tagOf(game, attributes));
    await visit(lab, page, games.map(webEntryOf).map(moduleScript).join(''), tags.join(''));
    await sleep(IDLE_MS);
    const sizes = paths
      .filter((path) => path.endsWith('.js'))
      .map((path) => gzipSync(lab.files.get(path)).length);
    return { files: sizes.length, bytes: sizes.reduce((sum, size) => sum + size) };
  });

export async function benchWebWeight(lab) {
  const alone = await fetchedFor(lab, ['klondike']);
  const results = [noted('Klondike', `${alone.bytes.toLocaleString('en')} B (${alone.files} files)`)];
  for (const attribute of ['winnable', 'lang="de"']) {
    const { bytes, files } = await fetchedFor(lab, ['klondike'], attribute);
    results.push(noted(`Klondike with \`${attribute}\``, `${bytes.toLocaleString('en')} B (${files} files)`));
  }
  for (const [game, title] of Object.entries(GAMES).slice(1)) {
    const { bytes } = await fetchedFor(lab, ['klondike', game]);
    results.push(noted(`${title}, added to Klondike`, `${(bytes - alone.bytes).toLocaleString('en')} B`));
  }
  return results;
}

const openOnPhone = (lab, script) =>
  lab.withPage(
    '',
    async (page) => {
      await page.emulateNetworkConditions(SLOW_4G);
      await page.emulateCPUThrottling(CPU_SLOWDOWN);
      return visit(lab, page, script, tagOf('klondike'));
    },
    PHONE,
  );

export async function benchPhone(lab, { quick }) {
  const webScript = moduleScript(GZIPPED + webEntryOf('klondike'));
  const common = filesAtStart('klondike').find((file) => file.includes('/common-'));
  const scripts = [classicScript(GZIPPED + SCRIPT), webScript, preload(GZIPPED + common) + webScript];
  const [single, web, preloaded] = await interleaved(
    quick ? 1 : 5,
    scripts.map((script) => () => openOnPhone(lab, script)),
  );
  return [
    timed('The single script', single.ms),
    timed('`dist/web`', web.ms),
    timed('`dist/web` with `modulepreload`', preloaded.ms),
  ];
}
