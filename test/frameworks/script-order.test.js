// React sets properties on a tag that is defined, and writes attributes on a tag that is not.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/find-browser.js';
import { startStaticServer } from '../../scripts/static-server.js';

const PROPS = {
  seed: 0,
  draw: 3,
  storageKey: 'first',
  noUndo: true,
  fourColor: false,
  cardBack: 'waves',
  setupMoves: ['d', 'd'],
  ui: ['new', 'undo', 'hint'],
  strings: JSON.stringify({ 'button.new': 'Deal' }),
};

const CHANGES = {
  storageKey: 'second',
  noUndo: false,
  fourColor: true,
  ui: ['new', 'undo'],
  strings: JSON.stringify({ 'button.new': 'Again' }),
};

const stateOf = (page) =>
  page.$eval('klondike-game', async (element) => {
    await element.updateComplete;
    const { game, storageKey, fourColor, cardBack } = element;
    const buttons = [...element.shadowRoot.querySelectorAll('[part~="toolbar"] [part~="button"]')];
    const labels = buttons.map((button) => button.textContent.trim());
    return {
      game: [game.seed, game.rules.draw, game.moveCount],
      storageKey,
      fourColor,
      cardBack,
      buttons: labels.filter((label) => /^(New game|Deal|Again|Undo|Hint)$/.test(label)),
    };
  });

describe("React's props", () => {
  let browser, server, app;

  before(async () => {
    const entryPoints = ['test/frameworks/apps/react-props.js'];
    app = buildSync({ entryPoints, bundle: true, write: false }).outputFiles[0].text;
    server = await startStaticServer();
    browser = await puppeteer.launch(launchOptions());
  });

  after(async () => {
    await browser?.close();
    await server?.close();
  });

  for (const order of ['before', 'after']) {
    it(`are set, changed and removed when the script loads ${order} the first render`, async () => {
      const page = await (await browser.createBrowserContext()).newPage();
      const warnings = [];
      page.on('console', (message) => message.type() === 'warn' && warnings.push(message.text()));
      await page.goto(`${server.origin}/test/frameworks/apps/blank.html`);
      await page.addScriptTag({ content: app });
      const render = (props) => page.evaluate((props) => window.render(props), props);
      const loadScript = () => page.addScriptTag({ url: '/dist/klondike-game.min.js' });

      if (order === 'before') await loadScript();
      await render(PROPS);
      if (order === 'after') await loadScript();
      const first = { game: ['0', 3, 2], storageKey: 'first', fourColor: false, cardBack: 'waves' };
      assert.deepEqual(await stateOf(page), { ...first, buttons: ['Deal', 'Hint'] });
      const stored = await page.$eval('klondike-game', (element) => {
        element.playMove('d');
        return Object.keys(localStorage).join();
      });
      assert.match(stored, /klondike:first:/);

      await render({ ...PROPS, ...CHANGES });
      const { storageKey, fourColor, buttons } = await stateOf(page);
      assert.deepEqual([storageKey, fourColor, buttons], ['second', true, ['Again', 'Undo']]);

      await render({ seed: 1 });
      assert.deepEqual(await stateOf(page), {
        game: ['1', 1, 0],
        storageKey: '',
        fourColor: false,
        cardBack: 'auto',
        buttons: ['New game', 'Undo', 'Hint'],
      });
      assert.deepEqual(warnings, []);
    });
  }
});
