// Writes the pictures in docs/images from the built script, and the app's icons.
// The same browser and fonts give the same bytes.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { launchOptions } from './find-browser.js';
import { PROJECT_ROOT, startStaticServer } from './static-server.js';

/** A game well under way, with a jack, a queen and a king in full view. */
const RECORD = {
  format: 'klondike',
  version: 1,
  seed: '55',
  rules: { draw: 3 },
  moves: `t4fH t6fH t4t2 t3t2 d wt1 t3t1 t3fD t6t3 wt2 t7t2 d d d d d d d r d d wt1 t4t1 d d d wfD wfD d wt5
    d wfC d r d d wt5 t4t5 d wt4 t1t4:5 d d wt7 d r d d d wt1 wt1`,
  elapsedMs: 154_000,
};

/** Each game's deal, and how many moves of the solver's win are played. */
const FAMILY = {
  Klondike: { attributes: 'seed="55"', moves: 45 },
  FreeCell: { attributes: 'seed="617"', moves: 22 },
  Spider: { attributes: 'seed="2" suits="2"', moves: 42 },
  Pyramid: { attributes: 'seed="617"', moves: 12 },
  TriPeaks: { attributes: 'seed="3"', moves: 11 },
  Golf: { attributes: 'seed="2" wrap', moves: 9 },
};

const FAMILY_PAGE = `<style>
  body { display: grid; grid-template: 1fr 1fr / 1fr 1fr 1fr; gap: 10px; height: 100vh; margin: 0; background: #0c2a1c }
  div { display: grid; grid-template-rows: auto minmax(0, 1fr); min-height: 0; color: white; font: bold 20px/38px system-ui; text-align: center }
</style>${Object.entries(FAMILY)
  .map(([name, { attributes }]) => `<div>${name}<${name}-game ui="none" ${attributes}></${name}-game></div>`)
  .join('')}`;

const restyling = (name) => ({ name, path: `themes/${name}.html`, viewport: { width: 960, height: 640 } });

const SHOTS = [
  { name: 'desktop', viewport: { width: 1100, height: 720, deviceScaleFactor: 1.5 } },
  {
    name: 'phone',
    viewport: { width: 360, height: 600, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
  },
  ...['seaside', 'neon', 'newsprint'].map(restyling),
];

async function photograph(browser, origin, { path = 'examples/minimal.html', viewport }) {
  const page = await browser.newPage();
  await page.setViewport({ deviceScaleFactor: 1.5, ...viewport });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  // The game's clock stands still, however long this takes.
  await page.evaluateOnNewDocument(() => (performance.now = () => 0));
  await page.goto(`${origin}/demo/${path}`);
  await page.addStyleTag({ content: 'body { margin: 0 } klondike-game { height: 100vh }' });
  await page.$eval(
    'klondike-game',
    async (game, record) => {
      if (!game.load) throw new Error('The script is not built: run npm run build:script.');
      game.load(record);
      await game.updateComplete;
    },
    RECORD,
  );
  await page.waitForNetworkIdle();
  const image = await page.screenshot({ type: 'webp', quality: 88 });
  await page.close();
  return image;
}

/** Runs in the page. */
async function playAlong(family) {
  for (const [name, { moves: count }] of Object.entries(family)) {
    const table = document.querySelector(`${name}-game`);
    table.autoMove = 'off';
    await table.updateComplete;
    const { moves } = await globalThis[name].solve(table.game);
    for (const move of moves.slice(0, count)) table.playMove(move);
    await table.updateComplete;
  }
}

async function photographFamily(browser, origin) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1500, height: 900, deviceScaleFactor: 1.2 });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.setContent(
    `<!doctype html><script src="${origin}/dist/solitaire.min.js"></script>${FAMILY_PAGE}`,
  );
  await page.evaluate(playAlong, FAMILY);
  return page.screenshot({ type: 'webp', quality: 85 });
}

async function photographCollection(browser, origin) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1100, height: 720, deviceScaleFactor: 1.5 });
  await page.goto(`${origin}/dist/web/`);
  await page.$eval('solitaire-collection', (collection) => collection.updateComplete);
  return page.screenshot({ type: 'webp', quality: 88 });
}

/** A phone needs the app's icon as PNG files. */
async function writeIcons(browser, origin) {
  const page = await browser.newPage();
  await page.goto(`${origin}/src/app/files/icon.svg`);
  for (const size of [192, 512]) {
    await page.setViewport({ width: size, height: size });
    await page.screenshot({ path: join(PROJECT_ROOT, `src/app/files/icon-${size}.png`) });
  }
}

async function save(name, image) {
  await writeFile(join(folder, `${name}.webp`), image);
  console.log(`docs/images/${name}.webp: ${Math.round(image.length / 1000)} KB`);
}

const folder = join(PROJECT_ROOT, 'docs', 'images');
await mkdir(folder, { recursive: true });
const browser = await puppeteer.launch(launchOptions());
const server = await startStaticServer();
try {
  for (const shot of SHOTS) await save(shot.name, await photograph(browser, server.origin, shot));
  await save('family', await photographFamily(browser, server.origin));
  await save('collection', await photographCollection(browser, server.origin));
  await writeIcons(browser, server.origin);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
