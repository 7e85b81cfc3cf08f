// Each way to embed gives the game that the preview shows.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, it } from 'node:test';
import { transform } from 'esbuild';
import { unzipSync } from 'fflate';
import { demoReply } from '../../scripts/demo-replies.js';
import { DESKTOP, styleOf, textOf, useBrowser, waitForText } from './browser.js';

const NAME = `"Tom" &amp; {Jerry} #1`;
const CHOICES = {
  game: 'spider',
  winnable: false,
  suits: 2,
  seed: 42,
  lang: 'de',
  'no-undo': '',
  'deal-name': NAME,
  strings: '{ "button.hint": "Help!" }',
  '--spider-table-background': '#000080',
};

describe('the playground', () => {
  let pastedPage;
  const open = useBrowser({ reply: (path) => (path === '/dist/pasted.html' ? pastedPage : demoReply(path)) });

  async function copied(way, choices = CHOICES) {
    const page = await open(`#${new URLSearchParams(choices)}`, DESKTOP, { isDealt: false });
    await page
      .browserContext()
      .overridePermissions(page.url(), ['clipboard-read', 'clipboard-sanitized-write']);
    await page.click(`#ways [value="${way}"]`);
    await page.click('#copy');
    await waitForText(page, '#copy-outcome', 'Copied');
    return { page, snippet: await page.evaluate(() => navigator.clipboard.readText()) };
  }

  /** Returns the page that the snippet is pasted into, or the snippet's frame. */
  async function paste(snippet) {
    pastedPage = { headers: { 'content-type': 'text/html' }, body: snippet };
    const page = await open('../dist/pasted.html', DESKTOP, { isDealt: false });
    return page.frames().at(-1);
  }

  for (const way of ['module', 'frame']) {
    it(`copies a ${way} that gives the same game`, async () => {
      const pasted = await paste((await copied(way)).snippet);
      await pasted.waitForSelector('spider-game >>> [part~="face-up"]', { visible: true });
      const shown = await pasted.$eval('spider-game', async (element) => {
        await element.updateComplete;
        const { game, noUndo, dealName, strings, shadowRoot } = element;
        return [
          game.seed,
          game.rules.suits,
          noUndo,
          dealName,
          strings,
          shadowRoot.querySelector('[lang]').lang,
        ];
      });
      assert.deepEqual(shown, ['42', 2, true, NAME, { 'button.hint': 'Help!' }, 'de']);
      assert.equal(
        await styleOf(pasted, 'spider-game >>> [part~="table"]', 'backgroundColor'),
        'rgb(0, 0, 128)',
      );
      assert.equal(await pasted.$('#problems li'), null);
    });
  }

  it('copies a React component with the same values as props', async () => {
    const { snippet } = await copied('react');
    const { code } = await transform(snippet, { loader: 'jsx', format: 'cjs', jsxFactory: 'Array.of' });
    const module = {};
    new Function('module', 'require', code)(module, (from) => ({ SpiderGame: from }));
    const [from, { onWin, ...props }] = module.exports.Solitaire();
    assert.deepEqual([from, typeof onWin], ['klondike-game/react', 'function']);
    assert.deepEqual(props, {
      suits: '2',
      seed: '42',
      lang: 'de',
      noUndo: true,
      dealName: NAME,
      strings: { 'button.hint': 'Help!' },
      style: { '--spider-table-background': '#000080' },
    });
  });

  it('offers the collection, with its own controls, in every way', async () => {
    const page = await open('#theme=dark&--klondike-table-background=navy');
    await page.locator('#games ::-p-text(Collection)').click();
    await waitForText(page, '#snippet', '<solitaire-collection');
    const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
    const { attributes } = modules
      .flatMap(({ declarations }) => declarations)
      .find(({ tagName }) => tagName === 'solitaire-collection');
    const names = await page.$$eval('#choices [name]:not([name^="--"])', (fields) =>
      fields.map(({ name }) => name),
    );
    assert.deepEqual(
      new Set([...names, 'game']),
      new Set([...attributes.map(({ name }) => name), 'game', 'lang']),
    );
    await page.locator('.preview >>> [part~="game-golf"] [part~="button-game"]').click();
    await waitForText(page, '#log', 'golf-start');

    for (const way of ['script', 'module', 'frame']) {
      await page.bringToFront();
      await page.click(`#ways [value="${way}"]`);
      const pasted = await paste(await textOf(page, '#snippet'));
      await pasted.waitForSelector('solitaire-collection >>> [part~="game-golf"]', { visible: true });
      const table = 'solitaire-collection >>> [part~="table"]';
      assert.equal(await styleOf(pasted, table, 'backgroundColor'), 'rgb(0, 0, 128)', way);
    }
    await page.bringToFront();
    await page.click('#ways [value="react"]');
    assert.match(await textOf(page, '#snippet'), /<SolitaireCollection\s+theme="dark"/);
  });

  it('says what a frame cannot take, builds it on the given address, and keeps the way for another game', async () => {
    const choices = {
      defer: '',
      '--klondike-gap': '3px',
      '--klondike-table-background': 'linear-gradient(red, blue)',
    };
    const { page, snippet } = await copied('frame', choices);
    assert.match(snippet, /src="web\/embed\.html\?game=klondike&amp;winnable="/);
    assert.match(await textOf(page, '#left-out'), /defer, --klondike-table-background, and --klondike-gap/);
    await page.type('#folder', 'https://a.example/w/');
    await waitForText(page, '#snippet', 'src="https://a.example/w/embed.html?game=klondike');
    await page.locator('#folder').fill('b.example/w/embed.html?game=golf');
    await waitForText(page, '#snippet', 'src="https://b.example/w/embed.html?game=klondike');

    await page.locator('#games ::-p-text(Golf)').click();
    await waitForText(page, '#snippet', 'embed.html?game=golf');
  });

  it('offers dist/web as one download, without its source maps', async () => {
    const page = await open('');
    const response = await fetch(await page.$eval('#download-web', ({ href }) => href));
    const zipped = Object.keys(unzipSync(new Uint8Array(await response.arrayBuffer())));
    const files = readdirSync('dist/web', { recursive: true }).filter((file) => /\.(?!map$)\w+$/.test(file));
    assert.deepEqual(zipped.map((file) => basename(file)).sort(), files.map((file) => basename(file)).sort());
    assert.ok(zipped.includes('web/embed.html'));
  });
});
