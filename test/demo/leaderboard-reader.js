import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/find-browser.js';
import { DESKTOP, GAME, onGame, part } from './browser.js';

/** Runs in the page: a clock that goes on from the server's, and a share sheet that keeps what it gets. */
function standIn(time) {
  const RealDate = Date;
  let offset;
  globalThis.setClock = (to) => (offset = RealDate.parse(to) - RealDate.now());
  globalThis.setClock(time);
  globalThis.Date = class extends RealDate {
    static now = () => RealDate.now() + offset;
    constructor(...values) {
      super(...(values.length ? values : [Date.now()]));
    }
  };
  navigator.canShare = () => true;
  navigator.share = async (shared) => void (globalThis.shared = shared);
}

/**
 * Gives a suite `visit(site, options)`, which opens the site in a browser profile of its own, or in a second
 * tab `beside` a page. A test fails if a page throws, or if the game warns of a bad attribute.
 */
export function useReaders() {
  let browser;
  const contexts = [];
  const faults = [];

  before(async () => (browser = await puppeteer.launch(launchOptions())));
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(() => browser?.close());

  return async function visit(
    site,
    { viewport = DESKTOP, beside, url = site.origin, game = 'klondike' } = {},
  ) {
    if (!beside) contexts.push(await browser.createBrowserContext());
    const page = await (beside?.browserContext() ?? contexts.at(-1)).newPage();
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'warn' && faults.push(message.text()));
    page.on('dialog', (dialog) => dialog.accept());
    await page.setViewport(viewport);
    await page.emulateTimezone('America/Los_Angeles');
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.evaluateOnNewDocument(standIn, site.clock.time);
    await page.goto(url);
    if (game) await openGame(page, game);
    return page;
  };
}

export async function openGame(page, name) {
  await page.$eval(
    'solitaire-collection',
    (collection, game) => ((collection.game = game), collection.updateComplete),
    name,
  );
}

export const click = (page, selector) => page.locator(selector).click();
export const press = (page, name) => click(page, part(`button-${name}`));
export const see = (page, selector) => page.waitForSelector(selector, { visible: true });
export const isShown = (page, selector) => page.$eval(selector, (node) => node.checkVisibility());

/** Waits until `holds(element, ...values)` in the page. */
export async function until(page, holds, ...values) {
  await page.waitForFunction(holds, { polling: 20 }, await page.waitForSelector(GAME), ...values);
}

export const dealt = (page, seed) => until(page, ({ game }, wanted) => game?.seed === wanted, seed);
export const recordOf = (page) => onGame(page, (table) => table.toRecord());

export const play = (page, moves) =>
  onGame(page, (table, all) => all.forEach((move) => table.playMove(move)), moves);

export const rowsOf = (page) =>
  page.$$eval('tbody tr', (rows) => rows.map(({ cells }) => [cells[0].textContent, cells[1].textContent]));

export async function enterName(page, name) {
  await see(page, '#name');
  await page.$eval('#name', (field) => (field.focus(), field.select()));
  await page.keyboard.sendCharacter(name);
  await page.keyboard.press('Enter');
}

/** What the page does when the reader comes back to its tab. */
export const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** What the page itself has stored, as opposed to the game. */
export const notesIn = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('daily-deal')));

/** The names of all that the site has put in this browser. */
export const storedIn = (page) =>
  page.evaluate(async () => [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await indexedDB.databases()).map(({ name }) => name),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
    ...document.cookie.split(';').filter(Boolean),
  ]);
