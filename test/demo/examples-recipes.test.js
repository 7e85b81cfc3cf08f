// Runs the recipes just as the docs print them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { DESKTOP, onGame, part, PHONE, styleOf, tap, useBrowser, waitForPart } from './browser.js';

const manual = ['embedding', 'theming'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join('');
const recipe = (heading) => /```html\n([^]*?)```/.exec(manual.split(`## ${heading}\n`)[1])[1];
const FACES = recipe('Preload your faces');
const RECIPES = { '/dialog/': recipe('In a dialog'), '/whole/': FACES, '/broken/': FACES };
const HEAD = `<!doctype html><meta name="viewport" content="width=device-width"><script src="/dist/klondike-game.min.js"></script>`;

describe('the recipes for embedding', () => {
  const served = [];
  const open = useBrowser({
    reply(path) {
      if (RECIPES[path]) return { headers: { 'content-type': 'text/html' }, body: HEAD + RECIPES[path] };
      if (!path.includes('/faces/')) return null;
      served.push(path);
      return {
        headers: { 'content-type': 'image/svg+xml', 'cache-control': 'max-age=86400' },
        body: path === '/broken/faces/7d.svg' ? 'no picture' : readFileSync('demo/examples/cup.svg'),
      };
    },
  });

  for (const viewport of [PHONE, DESKTOP]) {
    it(`a dialog holds the whole game at ${viewport.width} px, and keeps it when closed`, async () => {
      const page = await open('/dialog/', viewport, { isDealt: false });
      await onGame(page, () => {});
      await page.click('#play');
      await waitForPart(page, 'face-up');
      assert.equal(await page.evaluate(() => document.activeElement.localName), 'klondike-game');
      const overflow = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
      assert.deepEqual(await page.$eval('#solitaire', overflow), [0, 0]);
      await tap(page, 'stock');

      await onGame(page, (game) => game.showDialog('help'));
      await waitForPart(page, 'dialog');
      await page.keyboard.press('Escape');
      await page.waitForSelector(part('dialog'), { hidden: true });
      assert.ok(await page.$('#solitaire[open]'));
      await page.keyboard.press('Escape');
      await page.waitForSelector('#solitaire:not([open])');
      await page.click('#play');
      assert.deepEqual(await onGame(page, ({ game }) => game.moves), ['d']);
    });
  }

  it('all 52 faces have arrived before the deal', async () => {
    const page = await open('/whole/');
    assert.equal(new Set(served.filter((path) => path.startsWith('/whole/'))).size, 52);
    assert.match(await styleOf(page, part('face-up'), 'backgroundImage'), /faces\/\w\w\.svg/);
    assert.equal(await styleOf(page, part('art'), 'display'), 'none');
  });

  it('a broken face leaves the built-in ones', async () => {
    const page = await open('/broken/');
    assert.doesNotMatch(await styleOf(page, part('face-up'), 'backgroundImage'), /faces/);
    assert.notEqual(await styleOf(page, part('art'), 'display'), 'none');
  });
});
