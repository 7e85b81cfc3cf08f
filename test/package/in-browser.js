import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/find-browser.js';

const PAGE = `<!doctype html>
  <script src="node_modules/klondike-game/dist/klondike-game.min.js"></script>
  <script src="node_modules/klondike-game/dist/locales/de.min.js"></script>
  <klondike-game draw="3" scoring="vegas" seed="42" lang="de" storage-key="disk"></klondike-game>`;

/** What each element is doing when it is removed. These run in the page. */
const LAST_ACTS = {
  'just dealt': () => {},
  'with its clock running': (element) => element.playMove('d'),
  'seeking a hint': (element) => void element.hint(),
  'seeking a winnable deal': (element) => Object.assign(element, { draw: 3, passes: 1, winnable: true }),
  'with the focus in a dialog': (element) => (element.focus(), element.showDialog('settings')),
};

/** The hazards that a page in a frame cannot show: a file on disk, and garbage collection. */
export function itWorksInABrowser(consumer) {
  describe('in a page opened from file://', () => {
    let browser, page;
    const requests = [];
    const errors = [];

    before(async () => {
      browser = await puppeteer.launch(launchOptions());
      page = await browser.newPage();
      page.on('request', (request) => requests.push(request.url().split('/').at(-1)));
      page.on('pageerror', (error) => errors.push(error.message));
      await page.goto(pathToFileURL(consumer.write('index.html', PAGE)).href);
    });
    after(() => browser?.close());

    it('is played, gives hints and resumes, and fetches nothing', async () => {
      await page.$eval('klondike-game', (element) => element.updateComplete);
      await page.click('klondike-game >>> [part~="stock"]');
      assert.ok(await page.$eval('klondike-game', (element) => element.hint()));
      assert.deepEqual(requests, ['index.html', 'klondike-game.min.js', 'de.min.js']);

      await page.reload();
      const { moves, text } = await page.$eval('klondike-game', async (element) => {
        await element.updateComplete;
        return { moves: element.game.moves, text: element.shadowRoot.textContent };
      });
      assert.deepEqual([moves, errors], [['d'], []]);
      assert.match(text, /Neues Spiel/);
    });

    for (const [moment, lastAct] of Object.entries(LAST_ACTS)) {
      it(`can be collected once it is removed, ${moment}`, async () => {
        await page.evaluate(`(async () => {
          const element = document.createElement('klondike-game');
          Object.assign(element, { seed: 1, storageKey: 'gone', theme: 'auto', sound: true });
          document.body.append(element);
          await element.updateComplete;
          (${lastAct})(element);
          await new Promise(requestAnimationFrame);
          element.remove();
          window.removed = new WeakRef(element);
        })()`);
        const devTools = await page.createCDPSession();
        let isCollected = false;
        // The browser lets go of a node only after it has drawn the page without it.
        for (let tries = 0; tries < 20 && !isCollected; tries++) {
          await page.evaluate(() => new Promise(requestAnimationFrame));
          await devTools.send('HeapProfiler.collectGarbage');
          isCollected = await page.evaluate(() => !window.removed.deref());
        }
        assert.ok(isCollected);
      });
    }
  });
}
