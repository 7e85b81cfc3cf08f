// What the preview shows is what the snippet, the address and the downloaded page give.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { DESKTOP, onGame, part, styleOf, textOf, useBrowser, waitForPart, waitForText } from './browser.js';
import { attributesOf, choose, type } from './playground-controls.js';

const BACK = '--klondike-card-back-background';
const inPreview = (selector) => `klondike-game >>> ${selector}`;
const dealOf = (page) => onGame(page, ({ game }) => game.deal);

/** Clicks, and gives the path of the file once the browser has saved it. */
async function download(page, selector, downloadPath) {
  const devTools = await page.browser().target().createCDPSession();
  await devTools.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    downloadPath,
    eventsEnabled: true,
  });
  const named = new Promise((resolve) => devTools.once('Browser.downloadWillBegin', resolve));
  const saved = new Promise((resolve) =>
    devTools.on('Browser.downloadProgress', ({ state }) => state !== 'inProgress' && resolve(state)),
  );
  await page.click(selector);
  assert.equal(await saved, 'completed');
  await devTools.detach();
  return join(downloadPath, (await named).suggestedFilename);
}

describe('the playground tells the truth', () => {
  const open = useBrowser({ reply: (path) => (path.endsWith('/back.svg') ? { status: 410 } : null) });
  const openWith = (choices, options) =>
    open(`#${new URLSearchParams({ winnable: false, ...choices })}`, DESKTOP, options);

  it("takes over the preview's own settings, and Reset clears them all", async () => {
    const page = await openWith({ 'storage-key': 'reset', passes: 'unlimited' });
    const first = await onGame(page, (game) => game.settings);
    await onGame(page, (game) => game.showDialog('settings'));
    await waitForPart(page, 'dialog');
    for (const [tab, control] of [
      ['appearance', '[name="theme"][value="dark"]'],
      ['play', '[name="noDrag"]'],
      ['rules', '[name="draw"][value="3"]'],
    ]) {
      await page.click(inPreview(`#tab-${tab}`));
      await page.click(inPreview(control));
    }
    await page.select(inPreview('[name="passes"]'), '');
    await page.select(inPreview('[name="speed"]'), 'slow');
    await waitForText(page, '#notes', 'Only a player can set speed.');
    assert.match(await textOf(page, '#snippet'), /game\s+draw="3"\s+no-drag\s+theme="dark"/);
    assert.ok(await page.$('#choices [name="theme"][value="dark"]:checked'));

    await page.click('#reset');
    assert.deepEqual(await attributesOf(page), { winnable: '' });
    assert.deepEqual([await textOf(page, '#notes'), await page.evaluate(() => location.hash)], ['', '']);
    await type(page, 'storage-key', 'reset');
    await waitForText(page, '#snippet', 'storage-key');
    assert.deepEqual(await onGame(page, (game) => game.settings), { ...first, winnable: true });
  });

  it('keeps every kind of choice through a link within the page and a reload', async () => {
    const page = await open('');
    await choose(page, 'winnable');
    await choose(page, 'draw', '3');
    await type(page, 'seed', 'a&b=c #1');
    await choose(page, 'ui', 'hint');
    await choose(page, 'lock', 'theme');
    await page.select('#choices [name="lang"]', 'de');
    await type(page, '--klondike-pile-color', '#ff0000');
    const [snippet, deal] = [await textOf(page, '#snippet'), await dealOf(page)];
    await page.click('[href="#examples"]');
    await page.waitForSelector('#examples:focus');

    await page.reload();
    await waitForPart(page, 'face-up');
    assert.deepEqual([await textOf(page, '#snippet'), await dealOf(page)], [snippet, deal]);
    assert.equal(await styleOf(page, part('foundation'), 'color'), 'rgb(255, 0, 0)');
  });

  it('goes back to the game before', async () => {
    for (const first of ['', '#examples']) {
      const page = await open(first);
      const snippet = await textOf(page, '#snippet');
      await page.locator('#games ::-p-text(Golf)').click();
      await waitForText(page, '#snippet', '<golf-game');
      await page.evaluate(() => history.back());
      await waitForText(page, '#snippet', snippet);
      assert.equal(new URL(page.url()).hash, first);
    }
  });

  it("says when the preview has left the snippet's deal, and can return to it", async () => {
    for (const [choices, text] of [
      [{}, 'seed 7, but the snippet deals at random'],
      [{ seed: 42 }, 'seed 7, but the snippet gives other cards'],
    ]) {
      const page = await openWith(choices);
      await onGame(page, (game) => game.playMove('d'));
      await choose(page, 'theme', 'dark');
      await waitForText(page, '#snippet', 'dark');
      assert.equal(await textOf(page, '#difference span'), '');

      await onGame(page, (game) => game.newGame({ seed: 7 }));
      await waitForText(page, '#difference', text);
      await choose(page, 'theme', 'light');
      await waitForText(page, '#snippet', 'light');
      await page.click('#difference button');
      await page.waitForSelector('#difference button', { hidden: true });
      assert.match(await onGame(page, ({ game }) => game.seed), choices.seed ? /^42$/ : /^\d{3,}$/);
    }
  });

  it('says when a game that has begun keeps its rules or its difficulty', async () => {
    for (const [settings, text] of [
      [{ draw: 3 }, 'other rules'],
      [{ difficulty: 'easy' }, 'deals at random'],
    ]) {
      const page = await openWith({});
      await onGame(page, (game, values) => (game.playMove('d'), game.setSettings(values)), settings);
      await waitForText(page, '#difference', text);
    }
  });

  it('keeps the deal in sight for setup-moves that are only draws', async () => {
    const page = await openWith({});
    const { seed, deal } = await onGame(page, ({ game }) => ({ seed: game.seed, deal: game.deal }));
    await type(page, 'setup-moves', 'd d');
    await waitForText(page, '#snippet', `seed="${seed}"`);
    assert.deepEqual(await onGame(page, ({ game }) => [game.deal, game.moves]), [deal, ['d', 'd']]);
  });

  it('takes from an address only what its controls could hold, as text', async () => {
    const name = '<img src=x>';
    const page = await openWith({ lang: '../x', theme: 'plaid', onclick: 'x', 'deal-name': name });
    assert.deepEqual(await attributesOf(page), { 'deal-name': name });
    assert.equal(await page.$('img[src="x"]'), null);
  });

  it('shares a link that opens the same deal, until something else is chosen', async () => {
    const page = await openWith({ 'url-param': 'seed', theme: 'dark' });
    const deal = await dealOf(page);
    const shared = await open(await onGame(page, (game) => game.toLink()));
    assert.equal(await dealOf(shared), deal);
    assert.equal(await onGame(shared, (game) => game.theme), 'dark');

    await type(shared, 'seed', '42');
    await shared.reload();
    await waitForPart(shared, 'face-up');
    assert.equal(await onGame(shared, ({ game }) => game.seed), '42');
  });

  it('checks setup-moves against the deal in sight, and again when that changes', async () => {
    const page = await openWith({});
    await onGame(page, (game) => game.newGame({ seed: 802 }));
    await type(page, 'setup-moves', 't1fC');
    await waitForText(page, '#snippet', 'setup-moves="t1fC"');
    assert.match(await textOf(page, '#snippet'), /seed="802"/);
    assert.deepEqual(await onGame(page, ({ game }) => game.position.foundations.C), ['AC']);

    await type(page, 'seed', '1');
    await waitForText(page, '#setup-moves-problem', 't1fC');
    assert.equal(await onGame(page, ({ game }) => game.seed), '1');
    await type(page, 'seed', 'daily');
    await waitForText(page, '#setup-moves-problem', 'the same cards on every visit');
    assert.doesNotMatch(await textOf(page, '#snippet'), /setup-moves/);
    await type(page, 'seed', '802');
    await waitForText(page, '#snippet', 'setup-moves');
    assert.equal(await textOf(page, '#setup-moves-problem'), '');
  });

  it("suggests only values that work here, and shows no card that needs the owner's site", async () => {
    const page = await openWith({});
    const builtIn = await styleOf(page, part('face-down'), 'background');
    for (const [value, lack] of Object.entries({ 'var(--brand)': '--brand', 'url(back.svg)': 'back.svg' })) {
      await type(page, BACK, value);
      await waitForText(page, `[id="${BACK}-problem"]`, `${lack} is not here`);
      assert.equal(await styleOf(page, part('face-down'), 'background'), builtIn);
      assert.ok((await textOf(page, '#snippet')).includes(value));
    }
    assert.match(await textOf(page, '#files'), /back\.svg$/);

    await page.$$eval('.property [type="text"]', (fields) => {
      for (const field of fields) field.value = field.placeholder;
      fields[0].dispatchEvent(new Event('change', { bubbles: true }));
    });
    assert.doesNotMatch(await textOf(page, '#snippet'), /url\(|var\(/);
    assert.equal(await page.$('[aria-invalid="true"]'), null);
  });

  it('offers each file that the snippet names, and a page that needs none', async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'klondike-download-'));
    t.after(() => rmSync(folder, { recursive: true, force: true }));
    const name = '</title><!-- Müller';
    const choices = {
      lang: 'de',
      seed: 42,
      defer: '',
      'deal-name': name,
      '--klondike-table-background': 'navy',
    };
    const page = await openWith(choices, { isDealt: false });
    await waitForText(page, '#snippet', 'seed');
    const files = await page.$$eval('#files a', (links) => links.map((link) => link.download));
    assert.deepEqual((await textOf(page, '#snippet')).match(/(?<=src=")[^"]+/g), files);

    const file = await download(page, '#download', folder);
    assert.equal(await download(page, '#files a:last-child', folder), join(folder, 'de.min.js'));

    const saved = await open(pathToFileURL(file).href, DESKTOP, { isDealt: false });
    await saved.click('#play');
    await waitForPart(saved, 'face-up');
    assert.equal(await saved.title(), name);
    assert.equal(await onGame(saved, ({ game }) => game.seed), '42');
    assert.match(await textOf(saved, part('button-new')), /Neu/);
    assert.equal(await styleOf(saved, part('table'), 'backgroundColor'), 'rgb(0, 0, 128)');
  });
});
