import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { GAMES } from '../../scripts/games.js';
import { attributeName } from '../../src/session/option.ts';
import {
  assertAccessible,
  assertFits,
  onGame,
  part,
  PHONE,
  styleOf,
  tap,
  textOf,
  useBrowser,
  waitForPart,
  waitForText,
} from './browser.js';
import { attributesOf, choose, type } from './playground-controls.js';
import { customProperties } from './styling-names.js';

const TABS = ['game', 'look', 'page', 'events'];

const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
const ELEMENTS = modules.flatMap(({ declarations }) => declarations);

const attributesOfTag = (tag) =>
  ELEMENTS.find(({ tagName }) => tagName === tag).attributes.map(({ name }) => name);

describe('the playground', () => {
  const open = useBrowser();

  it('has a control for every attribute, custom property and language', async () => {
    const page = await open('');
    const names = await page.$$eval('#choices [name]', (fields) => fields.map(({ name }) => name));
    const attributes = attributesOfTag('klondike-game');
    assert.deepEqual(new Set(names), new Set([...attributes, 'lang', ...customProperties()]));

    const valuesOf = (name) =>
      page.$$eval(`#choices [name="${name}"]`, (boxes) => boxes.map(({ value }) => value));
    const settings = await onGame(page, (game) => Object.keys(game.settings));
    assert.deepEqual((await valuesOf('lock')).sort(), settings.map(attributeName).sort());

    const languages = await page.$$eval('[name="lang"] option', (options) =>
      options.map(({ value }) => value),
    );
    const shipped = readdirSync('src/locales').flatMap((file) => file.match(/^[a-z]{2}(?=\.ts$)/) ?? []);
    assert.deepEqual(languages.sort(), shipped.sort());
  });

  it('offers only values that the game takes, and shows its defaults first', async () => {
    const page = await open('');
    const wrong = await onGame(page, async (game) => {
      const found = [];
      game.addEventListener('klondike-error', ({ detail }) => found.push(detail.message));
      for (const { name, value } of document.querySelectorAll('#choices [type="radio"]:checked')) {
        const held = game[name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())];
        if (String(held) !== value) found.push(`${name} starts as ${held}`);
      }
      // An empty table spares a search for each of the rules.
      document.querySelector('[name="defer"]').click();
      for (const input of document.querySelectorAll(
        '#choices :is([type="radio"], [type="checkbox"]):not([name="defer"])',
      )) {
        input.click();
        // The playground hands a choice over within the task.
        await new Promise((resolve) => setTimeout(resolve));
      }
      return found;
    });
    assert.deepEqual(wrong, []);
  });

  it('gives the game each choice, writes the snippet, and resets', async () => {
    const page = await open('');
    const first = await textOf(page, '#snippet');
    await choose(page, 'winnable');
    await choose(page, 'draw', '3');
    await choose(page, 'penalties', 'time');
    await type(page, 'seed', '42');
    assert.deepEqual(await onGame(page, ({ game }) => [game.seed, game.rules.draw, game.rules.penalties]), [
      '42',
      3,
      ['time'],
    ]);
    assert.match(
      await textOf(page, '#snippet'),
      /<klondike-game\s+draw="3"\s+penalties="time"\s+seed="42"\s*>/,
    );

    await choose(page, 'ui', 'hint');
    await page.waitForSelector(part('button-hint'), { hidden: true });
    await page.click('#reset');
    await waitForText(page, '#snippet', first);
    assert.deepEqual(await attributesOf(page), { winnable: '' });
  });

  it('offers the other five games, each with its own controls and snippet, and keeps the look', async () => {
    const page = await open('#theme=dark&--klondike-gap=3px&setup-moves=d');
    for (const [game, title] of Object.entries(GAMES).slice(1)) {
      await page.locator(`#games ::-p-text(${title})`).click();
      await page.waitForSelector(`${game}-game >>> [part~="face-up"]`, { visible: true });
      const names = await page.$$eval('#choices [name]', (fields) => fields.map(({ name }) => name));
      const attributes = attributesOfTag(`${game}-game`);
      const properties = customProperties().map((name) => name.replace('klondike', game));
      assert.deepEqual(new Set(names), new Set([...attributes, 'lang', ...properties]));
      assert.deepEqual(await attributesOf(page), { winnable: '', theme: 'dark' });
      assert.match(
        await textOf(page, '#snippet'),
        RegExp(`"${game}-game.min.js"[^]*<${game}-game[^]*--${game}-gap: 3px`),
      );

      const locks = await page.$$eval('#choices [name="lock"]', (boxes) => boxes.map(({ value }) => value));
      const settings = await onGame(page, (element) => Object.keys(element.settings));
      assert.deepEqual(locks.sort(), settings.map(attributeName).sort());
    }
    await choose(page, 'wrap');
    await waitForText(page, '#snippet', 'wrap');
    await page.reload();
    await waitForPart(page, 'face-up');
    assert.deepEqual(await onGame(page, ({ game }) => game.rules), { wrap: true });
  });

  it('loads a language, and adds its script to the snippet', async () => {
    const page = await open('');
    await page.select('[name="lang"]', 'de');
    await page.waitForSelector(`${part('table')}[lang="de"]`, { visible: true });
    assert.match(await textOf(page, '#snippet'), /src="de\.min\.js"[^]*lang="de"/);
  });

  it('restyles the table from a slider, a field and a palette', async () => {
    const page = await open('');
    await type(page, '--klondike-table-background', 'navy');
    assert.equal(await styleOf(page, part('table'), 'backgroundColor'), 'rgb(0, 0, 128)');
    await page.focus('[aria-label="Pick --klondike-card-radius"]');
    await page.keyboard.press('End');
    assert.equal(await styleOf(page, part('card'), 'borderRadius'), '24px');
    await page.click('.palettes button');
    assert.match(await styleOf(page, part('face-down'), 'backgroundImage'), /^repeating-linear-gradient/);
  });

  it('says beside a field why its value is refused, and leaves that value out', async () => {
    const page = await open('');
    const refused = { passes: 'many', day: 'soon', 'time-zone': 'Mars', deal: 'AS KD', 'setup-moves': 'up' };
    for (const [name, value] of Object.entries(refused)) {
      await type(page, name, value);
      await page.waitForSelector(`[name="${name}"][aria-invalid="true"] + .problem:not(:empty)`);
      assert.ok(!(await textOf(page, '#snippet')).includes(`${name}=`), name);
      assert.ok(!(name in (await attributesOf(page))), name);
      assert.ok((await textOf(page, '#notes')).includes(name), name);
    }
    assert.match(await textOf(page, '#passes-problem'), /"many"/);
    await type(page, 'passes', '2');
    await waitForText(page, '#snippet', 'passes="2"');
    assert.equal(await textOf(page, '#passes-problem'), '');

    for (const value of ['red; } body { display: none', 'rgb(1 2 3', 'red /* open']) {
      await type(page, '--klondike-red-color', value);
      assert.match(await textOf(page, '[id="--klondike-red-color-problem"]'), /like crimson/);
      assert.doesNotMatch(await textOf(page, '#snippet'), /red-color/);
    }
  });

  it('copies a snippet that means the same on another page, whatever was typed', async () => {
    const page = await open('');
    const seed = `"><img src=x> &amp; 'é'`;
    const font = '"</style><img src=x>", serif';
    await page
      .browserContext()
      .overridePermissions(page.url(), ['clipboard-read', 'clipboard-sanitized-write']);
    await choose(page, 'winnable');
    await type(page, 'seed', seed);
    await type(page, '--klondike-font-family', font);
    await page.click('#copy');
    await waitForText(page, '#copy-outcome', 'Copied');
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(await page.$('#log img'), null);

    const pasted = await open('examples/minimal.html');
    await pasted.setContent(`<base href="/dist/">${snippet}`);
    assert.equal(await onGame(pasted, ({ game }) => game.seed), seed);
    assert.equal(await styleOf(pasted, part('table'), 'fontFamily'), font);
    assert.equal(await pasted.$('img'), null);
  });

  it('logs events from the first deal on, the frequent ones only when asked', async () => {
    const page = await open('');
    const logged = () => page.$$eval('#log b', (names) => names.map((name) => name.textContent));
    await tap(page, 'stock');
    assert.deepEqual(await onGame(page, ({ game }) => game.moves), ['d']);
    assert.deepEqual(await logged(), ['klondike-move', 'klondike-start']);

    await page.click('#events-tab');
    await page.click('#clear-log');
    assert.deepEqual(await logged(), []);
    await page.click('#log-all');
    await tap(page, 'stock');
    await waitForText(page, '#log', 'klondike-beforemove d');

    const events = ELEMENTS[0].events.map(({ name }) => name);
    await page.click('#clear-log');
    const send = (game, types) => {
      const detail = { cards: [], moves: [], name: 'speed' };
      for (const type of types)
        game.dispatchEvent(
          Object.assign(new CustomEvent(type, { detail, bubbles: true }), { shareData: {} }),
        );
    };
    await onGame(page, send, events);
    assert.deepEqual(new Set(await logged()), new Set(events));
  });

  it('moves through its tabs by arrow key, with no axe violation in any', async () => {
    const page = await open('');
    await page.focus('#game-tab');
    for (const [index, tab] of TABS.entries()) {
      const scheme = index % 2 ? 'dark' : 'light';
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
      await page.waitForSelector(`#${tab}-panel`, { visible: true });
      await assertAccessible(page);
      await page.keyboard.press('ArrowRight');
    }
  });

  it('shows the whole game at once on a phone, and never scrolls sideways', async () => {
    const page = await open('', PHONE);
    assert.ok(await onGame(page, (game) => game.getBoundingClientRect().bottom <= innerHeight));
    for (const tab of TABS) {
      await page.click(`#${tab}-tab`);
      await assertFits(page);
    }
  });

  it('links to every example and restyling', async () => {
    const page = await open('');
    const links = await page.$$eval('.shelf a', (anchors) => anchors.map((a) => a.getAttribute('href')));
    const pages = ['examples', 'themes'].flatMap((folder) =>
      readdirSync(`demo/${folder}`).flatMap((file) => (file.endsWith('.html') ? `${folder}/${file}` : [])),
    );
    assert.deepEqual(links.sort(), [...pages, 'yukon/'].sort());
  });
});
