// dist/web/index.html, from a copy of the folder whose server can be stopped and whose files can be replaced.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/find-browser.js';
import { GAMES } from '../../scripts/games.js';
import { startStaticServer } from '../../scripts/static-server.js';
import { writeServiceWorker } from '../../scripts/web-app.js';

let browser;
before(async () => (browser = await puppeteer.launch(launchOptions())));
after(() => browser?.close());

const inApp = (page, run, ...values) => page.$eval('solitaire-collection', run, ...values);

/** Opens the app, and waits until it is ready to go offline. */
async function install(t) {
  const root = mkdtempSync(join(tmpdir(), 'solitaire-app-'));
  const folder = join(root, 'games');
  cpSync('dist/web', folder, { recursive: true, filter: (file) => !file.endsWith('.map') });
  const server = await startStaticServer({ root });
  let closing;
  const goOffline = () => (closing ??= server.close());
  t.after(() => goOffline().then(() => rmSync(root, { recursive: true })));

  async function open(query = '') {
    const page = await browser.newPage();
    t.after(() => page.isClosed() || page.close());
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.goto(`${server.origin}/games/${query}`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await inApp(page, (app) => app.updateComplete);
    return page;
  }
  return { folder, goOffline, open, page: await open() };
}

const playHint = (page, name) =>
  inApp(
    page,
    async (app, game) => {
      app.game = game;
      await app.updateComplete;
      await app.current.newGame({ seed: 1 });
      return app.current.playMove((await app.current.hint()).move);
    },
    name,
  );

test('the app can be installed, and after one visit every game plays offline, with hints', async (t) => {
  const { page, open, goOffline } = await install(t);
  const session = await page.createCDPSession();
  assert.deepEqual((await session.send('Page.getInstallabilityErrors')).installabilityErrors, []);
  await session.send('Network.clearBrowserCache');
  await goOffline();
  assert.equal(await playHint(page, 'golf'), true);
  const link = new URL(await inApp(page, (app) => app.current.toLink()));
  await page.close();

  const again = await open(link.search);
  assert.equal(await inApp(again, (app) => app.game), 'golf');
  for (const name of Object.keys(GAMES)) assert.equal(await playHint(again, name), true, name);
});

test('Back leads from a game to the home screen', async (t) => {
  const { page } = await install(t);
  await playHint(page, 'golf');
  await page.goBack();
  await page.waitForSelector('solitaire-collection:not([game])');
  await page.goForward();
  await page.waitForSelector('solitaire-collection[game="golf"]');
});

test('an update waits until the open pages have closed, and is never mixed in', async (t) => {
  const { page, folder, open } = await install(t);
  const chunks = readdirSync(join(folder, 'chunks')).map((file) => `chunks/${file}`);
  const markAsNew = (file) => appendFileSync(join(folder, file), ';globalThis.isNew = true;');
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker.state === 'installing') await new Promise((resolve) => (worker.onstatechange = resolve));
      return worker.state;
    });
  await playHint(page, 'golf');
  ['solitaire-collection.js', 'spider-game.js', ...chunks].forEach(markAsNew);
  await writeServiceWorker(folder);
  assert.equal(await update(), 'installed');
  assert.equal(await playHint(page, 'spider'), true);
  assert.equal(await page.evaluate(() => globalThis.isNew), undefined);

  // This stands for an upload that is half done: the worker lists a file that has not arrived yet.
  markAsNew('golf-game.js');
  await writeServiceWorker(folder);
  cpSync('dist/web/golf-game.js', join(folder, 'golf-game.js'));
  assert.equal(await update(), 'redundant');

  const watcher = await browser.newPage();
  t.after(() => watcher.close());
  await watcher.goto(new URL('..', page.url()).href);
  await page.close();
  await watcher.waitForFunction(
    async () => !(await navigator.serviceWorker.getRegistration('games/')).waiting,
  );
  assert.equal(await (await open()).evaluate(() => globalThis.isNew), true);
});
