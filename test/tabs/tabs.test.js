// Real tabs, which are hidden behind each other and may have a process each.
import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/find-browser.js';
import { startStaticServer } from '../../scripts/static-server.js';
import { CLIMB, LADDER } from '../games/klondike/deals.js';

/** WebKit's driver cannot open a second tab. */
const BROWSERS = (process.env.TEST_BROWSERS ?? 'chromium').split(',').filter((name) => name !== 'webkit');

/** Its game takes its attributes from the address. It keeps the events, and counts the notes played. */
const PAGE = `<!doctype html><link rel="icon" href="data:,">
  <style>body { margin: 0; --klondike-table-background: green; --klondike-card-back-background: navy }</style>
  <script src="/dist/klondike-game.min.js"></script>
  <body><script>
    window.game = Object.assign(document.createElement('klondike-game'), { storageKey: 'tabs', urlParam: 'link' });
    for (const [name, value] of new URLSearchParams(location.search)) game.setAttribute(name, value);
    document.body.append(game);
    window.heard = [];
    for (const name of ['win', 'error']) addEventListener('klondike-' + name, () => heard.push(name));
    window.notes = 0;
    window.OscillatorNode = new Proxy(OscillatorNode, { construct: (Real, given) => (notes++, new Real(...given)) });
  </script>`;

const LINK = '1-3v3-s42-qqxurx';

const read = (page, expression) => page.evaluate(`game.updateComplete.then(() => ${expression})`);
const until = (page, condition) => page.waitForFunction(condition, { polling: 20, timeout: 20_000 });
const click = (page, part) => page.click(`klondike-game >>> [part~="${part}"]`);

for (const name of BROWSERS) {
  describe(`tabs in ${name}`, () => {
    let browser, server;
    const pages = [];

    before(async () => {
      const reply = (path) => ({ headers: { 'content-type': 'text/html' }, body: path === '/' ? PAGE : '' });
      server = await startStaticServer({
        reply: (path) => (path.startsWith('/dist/') ? undefined : reply(path)),
      });
      browser = await puppeteer.launch(launchOptions(name));
    });
    afterEach(async () => {
      await pages[0].goto(`${server.origin}/blank`);
      for (const page of pages.splice(1)) await page.close();
      await pages[0].evaluate(() => localStorage.clear());
      await pages.pop().close();
    });
    after(() => Promise.all([browser?.close(), server?.close()]));

    const addressOf = (attributes) => `${server.origin}/?${new URLSearchParams(attributes)}`;

    async function open(attributes) {
      const page = await browser.newPage();
      pages.push(page);
      await page.goto(addressOf(attributes));
      await read(page, 'true');
      return page;
    }

    async function show(page) {
      await page.bringToFront();
      await until(page, '!document.hidden');
    }

    /** Has each tab do something again and again, at the same instants or `apartMs` after the tab before. */
    async function together(tabs, times, action, apartMs = 0) {
      const start = Date.now() + 500;
      const program = (offset) => `(async () => {
        // Timers are slow in a hidden tab, and messages are not.
        const { port1, port2 } = new MessageChannel();
        const nextTask = () => new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
        for (let turn = 0; turn < ${times}; turn++) {
          do await nextTask(); while (Date.now() < ${start + offset} + turn * 60);
          ${action};
        }
      })()`;
      await Promise.all(tabs.map((tab, index) => tab.evaluate(program(index * apartMs))));
    }

    it('keep every move when two tables are played at the same instants', async () => {
      const tabs = [await open({ seed: 1 }), await open({ seed: 2 })];
      await together(tabs, 20, `game.playMove('d')`);
      for (const tab of tabs) {
        await tab.reload();
        assert.deepEqual(await read(tab, '[game.game.moveCount, game.stats.played]'), [20, 2]);
      }
    });

    // Each is slow, so the browsers take one each.
    const crowd = name === 'firefox' ? { 'one page': [1, 1, 1] } : { 'three pages': [1, 2, 3] };
    for (const [pagesAre, seeds] of Object.entries(crowd)) {
      it(`count all 270 games that three tabs of ${pagesAre} start 20 ms apart`, async () => {
        const tabs = [];
        // Drawing 270 deals would only be slow.
        for (const seed of seeds) tabs.push(await open({ seed, hidden: '' }));
        await together(tabs, 90, `game.newGame(); game.playMove('d')`, 20);
        for (const tab of tabs) await until(tab, 'game.stats.played >= 270');
        assert.equal(await read(await open({ seed: 4 }), 'game.stats.played'), 270);
      });
    }

    it('never turn the clock back, and do not sound for each other', async () => {
      const first = await open({ seed: 1, sound: '' });
      await click(first, 'stock');
      const second = await open({ seed: 1, sound: '' });
      assert.equal(await read(first, 'document.hidden'), true);
      await click(second, 'stock');
      await until(first, 'game.game.moveCount === 2');
      await show(first);
      await sleep(1500);
      const [elapsedMs, notes] = await read(first, '[game.elapsedMs, notes]');
      await first.reload();
      assert.ok((await read(first, 'game.elapsedMs')) >= elapsedMs);
      assert.equal(notes, 1);
    });

    it('keep a pause through a reload and a second tab', async () => {
      const first = await open({ seed: 1 });
      await click(first, 'stock');
      await click(first, 'button-pause');
      await first.reload();
      const second = await open({ seed: 1 });
      await show(first);
      assert.deepEqual([await read(first, 'game.paused'), await read(second, 'game.paused')], [true, true]);
    });

    it("keep the own game from a friend's link, which works each time that it is opened", async () => {
      const own = await open({ seed: 1 });
      await click(own, 'stock');
      const friends = await open({ seed: 1, link: LINK });
      await click(friends, 'stock');
      await click(friends, 'button-back');
      await friends.reload();
      const seen = '[game.game.seed, game.game.moveCount]';
      assert.deepEqual([await read(friends, seen), await read(own, seen)], Array(2).fill(['1', 1]));
      await friends.goto(addressOf({ seed: 1, link: LINK }));
      assert.deepEqual(await read(friends, seen), ['42', 1]);
    });

    it('win a game that is reloaded while it finishes', async () => {
      const page = await open({ deal: LADDER, style: '--klondike-move-duration: 2s' });
      await page.evaluate((moves) => moves.forEach((move) => window.game.playMove(move)), CLIMB.slice(0, 27));
      await page.reload();
      assert.deepEqual(await read(page, '[game.game.status, game.stats.won, heard]'), ['won', 1, ['win']]);
    });

    it('say that saving has stopped on a full disk, and save it all once there is room', async () => {
      const page = await open({ seed: 1 });
      await page.evaluate(() => {
        for (let size = 2 ** 22, count = 0; size >= 1; count++) {
          try {
            localStorage.setItem(`filler ${count}`, 'x'.repeat(size));
          } catch {
            size /= 2;
          }
        }
      });
      await page.evaluate(`for (let games = 0; games < 30; games++) game.newGame(), game.playMove('d')`);
      const message = `game.shadowRoot.querySelector('[part=message]')?.textContent ?? ''`;
      assert.match(await read(page, message), /^Your game can’t be saved/);
      await page.evaluate(() => localStorage.removeItem('filler 0'));
      await click(page, 'stock');
      assert.deepEqual(await read(page, `[${message}, heard]`), ['', ['error']]);
      await page.reload();
      assert.deepEqual(await read(page, '[game.stats.played, game.game.moveCount]'), [30, 2]);
    });
  });
}
