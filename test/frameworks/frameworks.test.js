import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/find-browser.js';
import { startStaticServer } from '../../scripts/static-server.js';
import { readData } from '../data/index.js';
import { Consumer } from '../package/consumer.js';
import { buildApp } from './build-app.js';

const FRAMEWORKS = { react: 'React', vue: 'Vue' };
const VEGAS_WIN = '208';

const line = readData('winning-lines').find(({ draw }) => draw === 3);
const moves = line.moves.split(' ');
/** Two kings are left to play. */
const PUZZLE = { seed: Number(line.seed), setupMoves: moves.slice(0, -2).join(' ') };

describe('an app built from the packed package', () => {
  const consumer = new Consumer();
  let browser, server;

  before(async () => {
    consumer.install();
    for (const name of ['react', 'react-dom', 'vue']) consumer.borrow(name);
    cpSync(new URL('apps', import.meta.url), consumer.folder, { recursive: true });
    consumer.write('puzzle.json', JSON.stringify(PUZZLE));
    for (const framework of [...Object.keys(FRAMEWORKS), 'components']) await buildApp(consumer, framework);
    server = await startStaticServer({ root: consumer.folder });
    browser = await puppeteer.launch(launchOptions());
  });

  after(async () => {
    await browser?.close();
    await server?.close();
    consumer.remove();
  });

  async function newPage() {
    const page = await browser.newPage();
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      // One collection is given a bad value, to show that it is reported only once.
      const isWanted = message.text().includes('"plaid"');
      if (/error|warn/.test(message.type()) && !isWanted) complaints.push(message.text());
    });
    await page.evaluateOnNewDocument(() => {
      window.starts = 0;
      addEventListener('klondike-start', () => window.starts++);
    });
    await page.setViewport({ width: 900, height: 900 });
    return { page, complaints };
  }

  async function open(name) {
    const { page, complaints } = await newPage();
    await page.goto(`${server.origin}/${name}.html`);
    await page.waitForFunction(() => window.starts);
    return { page, complaints };
  }

  const stateOf = (page) =>
    page.$eval('klondike-game', async (element) => {
      await element.updateComplete;
      const { game, noUndo, readonly, theme } = element;
      const { draw, scoring } = game.rules;
      return {
        seed: game.seed,
        draw,
        scoring,
        moves: game.moveCount,
        noUndo,
        readonly,
        theme,
        starts: window.starts,
      };
    });

  const textBecomes = (page, handle, text) =>
    page.waitForFunction((node, text) => node.textContent.trim() === text, { timeout: 15_000 }, handle, text);

  async function renderAgain(page, times) {
    await page.click('#render');
    await textBecomes(page, await page.$('#render'), String(times));
  }

  const playKing = (page, move) =>
    page.click(`klondike-game >>> [part~="card-k${move.at(-1).toLowerCase()}"]`);

  describe('with the React components, rendered by a server,', () => {
    const url = () => `${server.origin}/components-server.html`;

    async function hydrate(page) {
      await page.evaluate(() => window.hydrate());
      await textBecomes(page, await page.$('output'), 'klondike-start');
    }

    it('deals once, with its props, and hears every event from the first deal to the win', async () => {
      const { page, complaints } = await newPage();
      await page.goto(url());
      await hydrate(page);
      for (const move of moves.slice(-2)) await playKing(page, move);
      const heard = 'klondike-start klondike-beforemove klondike-beforemove klondike-win';
      await textBecomes(page, await page.$('output'), heard);
      await textBecomes(page, await page.$('klondike-game >>> [part~="button-new"]'), 'Deal 4');
      assert.equal(await page.evaluate(() => window.starts), 1);

      await page.click('main > button');
      assert.deepEqual(await page.$eval('golf-game', ({ game }) => [game.rules.wrap, game.moves]), [
        true,
        ['d'],
      ]);
      assert.deepEqual(complaints, []);
    });

    it('has a collection that takes children, passes on their events, and stays in a game through renders', async () => {
      const { page, complaints } = await newPage();
      await page.goto(url());
      await hydrate(page);
      await page.locator('solitaire-collection >>> [part~="game-spider"] [part~="button-game"]').click();
      await textBecomes(page, await page.$('code'), 'solitaire-error solitaire-switch spider-start');
      const shown = await page.$$eval('solitaire-collection', async (collections) => {
        await Promise.all(collections.map(({ updateComplete }) => updateComplete));
        return collections.map(({ game, current }) => [game, current.game.rules]);
      });
      assert.deepEqual(shown, [
        ['spider', { suits: 1 }],
        ['golf', { wrap: true }],
      ]);

      await page.$eval('#chosen', ({ current }) => current.playMove('d'));
      const golf = await page.waitForSelector('#chosen > [data-moves="1"]');
      assert.equal(await golf.evaluate(({ theme }) => theme), 'dark');
      assert.deepEqual(complaints, []);
    });

    it('shifts no layout when the script arrives, or when the page is hydrated', async () => {
      const { page } = await newPage();
      const boxes = () =>
        page.$$eval('main > :not(output, :last-child), div > golf-game', (nodes) =>
          nodes.map((node) => node.getBoundingClientRect().toJSON()),
        );
      await page.setJavaScriptEnabled(false);
      await page.goto(url());
      const first = await boxes();
      assert.ok(first[0].height > 800);
      assert.equal(await page.$eval('[slot]', (node) => node.checkVisibility()), false);

      await page.setJavaScriptEnabled(true);
      await page.reload();
      assert.deepEqual(await boxes(), first);
      const shifts = await page.evaluateHandle(() => {
        const values = [];
        const note = (list) => values.push(...list.getEntries().map(({ value }) => value));
        new PerformanceObserver(note).observe({ type: 'layout-shift' });
        return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 0, values)));
      });
      await hydrate(page);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      assert.deepEqual(await boxes(), first);
      assert.deepEqual(await shifts.jsonValue(), []);
    });
  });

  for (const [framework, title] of Object.entries(FRAMEWORKS)) {
    it(`in ${title} is rendered by a server that has no DOM`, () => {
      const html = readFileSync(join(consumer.folder, `${framework}-server.html`), 'utf8');
      assert.match(html, /<klondike-game [^>]*draw="3"[^>]* scoring="vegas"/);
    });

    for (const renderer of ['client', 'server']) {
      describe(`in ${title}, first rendered by the ${renderer},`, () => {
        const DEALT = {
          seed: line.seed,
          draw: 3,
          scoring: 'vegas',
          noUndo: true,
          readonly: false,
          starts: 1,
        };

        it('sets attributes, keeps the game through renders, and hears the win once', async () => {
          const { page, complaints } = await open(`${framework}-${renderer}`);
          assert.deepEqual(await stateOf(page), { ...DEALT, moves: moves.length - 2, theme: 'light' });
          await playKing(page, moves.at(-2));
          for (const times of [1, 2, 3]) await renderAgain(page, times);
          assert.deepEqual(await stateOf(page), { ...DEALT, moves: moves.length - 1, theme: 'dark' });
          await textBecomes(page, await page.$('klondike-game >>> [part~="button-new"]'), 'Deal 3');

          await playKing(page, moves.at(-1));
          await textBecomes(page, await page.$('output'), VEGAS_WIN);
          await textBecomes(page, await page.$('code'), moves.at(-1));
          await renderAgain(page, 4);
          const slotted = await page.$eval('[slot]', (node) => node.checkVisibility() && node.textContent);
          assert.equal(slotted, 'Rendered 4 times');
          assert.equal(await page.$eval('output', (node) => node.textContent), VEGAS_WIN);
          assert.deepEqual(complaints, []);
        });

        it('hears a win that comes before any second render', async () => {
          const { page } = await open(`${framework}-${renderer}`);
          for (const move of moves.slice(-2)) await playKing(page, move);
          await textBecomes(page, await page.$('output'), VEGAS_WIN);
        });

        it('restores the defaults with null and undefined, in one new deal', async () => {
          const { page, complaints } = await open(`${framework}-${renderer}`);
          await page.click('#clear');
          await page.waitForFunction(() => window.starts > 1);
          const { seed, ...state } = await stateOf(page);
          assert.deepEqual(state, {
            draw: 1,
            scoring: 'standard',
            moves: 0,
            noUndo: false,
            readonly: false,
            theme: 'light',
            starts: 2,
          });
          assert.match(seed, /^\d{3,9}$/, 'the seed is a random one');
          assert.deepEqual(complaints, []);
        });
      });
    }
  }
});
