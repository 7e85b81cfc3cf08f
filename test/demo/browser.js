import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import axe from 'axe-core';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/find-browser.js';
import { startStaticServer } from '../../scripts/static-server.js';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 320, height: 640, isMobile: true, hasTouch: true };

/**
 * Gives a suite `open(url, viewport)`, for a URL from demo/. A test fails if its page throws, misses
 * a file or asks another origin for one. `reply` is the static server's.
 */
export function useBrowser({ reply } = {}) {
  let browser, server;
  const pages = [];
  const faults = [];

  before(async () => {
    browser = await puppeteer.launch(launchOptions());
    server = await startStaticServer({ reply });
  });
  afterEach(async () => {
    await Promise.all(pages.splice(0).map((page) => page.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(() => Promise.all([browser?.close(), server?.close()]));

  return async function open(path, viewport = DESKTOP, { isDealt = true } = {}) {
    const { href, origin } = new URL(path, `${server.origin}/demo/`);
    const page = await browser.newPage();
    pages.push(page);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      const url = request.url();
      if (url !== href && !url.startsWith(`${origin}/`) && !url.startsWith('data:'))
        faults.push(`asked for ${url}`);
    });
    page.on('response', (response) => {
      const url = response.url();
      if (response.status() === 404 && !url.endsWith('/favicon.ico')) faults.push(`missed ${url}`);
    });
    await page.setViewport(viewport);
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.goto(href);
    if (isDealt) await waitForPart(page, 'face-up');
    return page;
  };
}

/** The playground has any of the six. On the daily site, the game on show has the way home in it. */
export const GAME =
  ':is(klondike-game:not(solitaire-collection > *), .preview, solitaire-collection > :has(solitaire-home-button))';

export const part = (name) => `${GAME} >>> [part~="${name}"]`;

/** With `visible`, Puppeteer looks at each frame. Otherwise it would miss changes in a shadow root. */
export const waitForPart = (page, name) => page.waitForSelector(part(name), { visible: true });

/** Runs `read(element, ...values)` in the page, once the game is up to date. */
export async function onGame(page, read, ...values) {
  await page.$eval(GAME, (game) => game.updateComplete);
  return page.$eval(GAME, read, ...values);
}

export const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent);

export const waitForText = (page, selector, text) =>
  page.waitForFunction(
    (at, wanted) => document.querySelector(at)?.textContent.includes(wanted),
    {},
    selector,
    text,
  );

export const styleOf = (page, selector, property, pseudo) =>
  page.$eval(selector, (node, name, of) => getComputedStyle(node, of)[name], property, pseudo);

/** A point near the top of a card or pile, in the strip that no other card covers. */
async function pointOn(page, name) {
  await onGame(page, () => {});
  const { x, y, width } = await (await page.$(part(name))).boundingBox();
  return [x + width / 2, y + 12];
}

export const tap = async (page, name) => page.mouse.click(...(await pointOn(page, name)));

export async function drag(page, from, to) {
  const [start, end] = [await pointOn(page, from), await pointOn(page, to)];
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...end, { steps: 3 });
  await page.mouse.up();
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join('; ')}`),
    [],
  );
}

export async function assertFits(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewport().width);
}
