// dist/web/embed.html in frames on other origins. Each server has its own port, and so its own origin.
import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { demoReply } from '../../scripts/demo-replies.js';
import { launchOptions } from '../../scripts/find-browser.js';
import { GAMES } from '../../scripts/games.js';
import { startStaticServer } from '../../scripts/static-server.js';
import { COLOR_NAMES } from '../../src/embed/colors.ts';
import { encodeLink, Game } from '../../src/games/spider/engine/index.ts';
import { readData } from '../data/index.js';
import { customProperties } from '../demo/styling-names.js';

const BLOG = '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">';
const PAGE_ON_DISK = { origin: new URL('../frameworks/apps/blank.html', import.meta.url).href };
const SANDBOX = { sandbox: 'allow-scripts' };

const line = readData('winning-lines').find(({ draw }) => draw === 3);
const moves = line.moves.split(' ');
const NEARLY_WON = {
  draw: 3,
  seed: line.seed,
  'auto-move': 'off',
  'setup-moves': moves.slice(0, -1).join(' '),
};

describe('embed.html', () => {
  let browser, context, host, plainHost, blog, otherBlog, faults;

  before(async () => {
    const reply = () => ({ headers: { 'content-type': 'text/html' }, body: BLOG });
    browser = await puppeteer.launch(launchOptions());
    [host, plainHost, blog, otherBlog] = await Promise.all(
      [{ reply: demoReply }, {}, { reply }, { reply }].map(startStaticServer),
    );
  });
  beforeEach(async () => {
    context = await browser.createBrowserContext();
    faults = [];
  });
  afterEach(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  after(() => Promise.all([browser, host, plainHost, blog, otherBlog].map((part) => part?.close())));

  const addressOf = (query, server = host) =>
    `${server.origin}/dist/web/embed.html?${new URLSearchParams(query)}`;

  async function visit(url) {
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    await page.goto(url);
    return page;
  }

  /** Returns the frame once it shows a game or a problem. */
  async function embed(query, { on = blog, from = host, ...attributes } = {}) {
    const page = await visit(on.origin);
    const node = await page.evaluateHandle(
      (all) =>
        new Promise((resolve) => {
          window.messages = [];
          addEventListener('message', ({ data }) => window.messages.push(data));
          const iframe = Object.assign(document.createElement('iframe'), all, {
            onload: () => resolve(iframe),
          });
          document.body.append(iframe);
        }),
      { width: 700, height: 500, src: addressOf(query, from), ...attributes },
    );
    const frame = await node.contentFrame();
    await frame.waitForSelector('main > *, #problems li');
    return frame;
  }

  async function onGame(frame, read) {
    await frame.waitForSelector('main > *');
    await frame.$eval('main > *', (game) => game.updateComplete);
    return frame.$eval('main > *', read);
  }

  const problemsIn = (frame) => frame.$$eval('#problems li', (items) => items.map((item) => item.innerText));
  const draw = (frame) => onGame(frame, (game) => game.playMove('d'));
  const movesIn = (frame) => onGame(frame, ({ game }) => game.moves);

  async function messagesUntil(frame, type) {
    const page = frame.page();
    await page.waitForFunction((last) => window.messages.some(({ type }) => type === last), {}, type);
    return page.evaluate(() => window.messages);
  }

  for (const [title, attributes] of Object.entries({ 'a plain frame': {}, 'a sandbox': SANDBOX })) {
    it(`plays in ${title} without a warning, and tells the parent of the win`, async () => {
      const frame = await embed({ ...NEARLY_WON, 'storage-key': 'class' }, attributes);
      await onGame(frame, () => {});
      await frame.click(`main > * >>> [part~="card-k${moves.at(-1).at(-1).toLowerCase()}"]`);
      const messages = await messagesUntil(frame, 'klondike-win');
      assert.deepEqual(
        messages.map(({ type }) => type),
        ['klondike-start', 'klondike-move', 'klondike-win'],
      );
      assert.equal(messages[2].detail.record.seed, line.seed);
      assert.deepEqual(await problemsIn(frame), []);
    });
  }

  it('shows each game, and fetches only that game and its language', async () => {
    for (const game of Object.keys(GAMES)) {
      const frame = await embed({ game, lang: 'de' });
      assert.match(await onGame(frame, ({ shadowRoot }) => shadowRoot.textContent), /Neu/);
      await messagesUntil(frame, `${game}-start`);
      const files = await frame.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name),
      );
      const chunks = files.flatMap((file) => /chunks\/([a-z]+)-/.exec(file)?.[1] ?? []);
      assert.deepEqual(
        chunks.filter((chunk) => !['common', 'shared'].includes(chunk)).sort(),
        ['de', game].sort(),
      );
    }
  });

  it('shows the collection in a sandbox, with the messages and share links of its games', async () => {
    const frame = await embed({ game: 'collection', theme: 'plaid', 'storage-key': 'class' }, SANDBOX);
    await onGame(frame, () => {});
    await frame.click('main > * >>> [part~="game-golf"] [part~="button-game"]');
    const messages = await messagesUntil(frame, 'golf-start');
    assert.deepEqual(
      messages.map(({ type }) => type),
      ['solitaire-error', 'golf-start'],
    );
    assert.match(String(await problemsIn(frame)), /theme must be/);

    const opened = await visit(await onGame(frame, ({ current }) => current.toLink()));
    const stateOf = (page) => onGame(page, ({ game, current }) => [game, current.game.deal]);
    assert.deepEqual(await stateOf(opened), await stateOf(frame));
  });

  it('fills a frame of any size, with no scroll bars', async () => {
    const frame = await embed({ game: 'spider' });
    for (const [width, height] of [
      [300, 150],
      [200, 560],
      [780, 260],
    ]) {
      await frame.page().$eval('iframe', (node, size) => Object.assign(node, size), { width, height });
      await frame.waitForFunction((wanted) => innerWidth === wanted, {}, width);
      await frame.evaluate(() => new Promise(requestAnimationFrame));
      const sizes = await onGame(frame, (game) => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        const table = game.shadowRoot.querySelector('[part~=table]').getBoundingClientRect();
        return [scrollWidth, scrollHeight, table.width, table.height, game.offsetWidth].map(Math.round);
      });
      assert.deepEqual(sizes, [width, height, width, height, Math.max(width, 280)]);
    }
  });

  it('takes every custom property that is a colour', async () => {
    const names = customProperties().map((name) => name.replace('--klondike-', ''));
    assert.deepEqual(
      [...COLOR_NAMES].sort(),
      names.filter((name) => /-(color|background)$/.test(name)).sort(),
    );
    const frame = await embed({
      'table-background': '000080',
      'text-color': 'navy',
      'red-color': '#000080',
      'pile-color': 'rgb(0 0 128)',
    });
    const [table, ...others] = await onGame(frame, ({ shadowRoot, style }) => [
      getComputedStyle(shadowRoot.querySelector('[part~=table]')).backgroundColor,
      ...['text', 'red', 'pile'].map((name) => style.getPropertyValue(`--solitaire-${name}-color`)),
    ]);
    assert.deepEqual([table, others], ['rgb(0, 0, 128)', ['navy', '#000080', 'rgb(0 0 128)']]);
  });

  it('reads an address as people paste it', async () => {
    const link = encodeLink(Game.start({ seed: 7, suits: 2 }));
    const query = `game=golf&Game=Spider&amp; Theme = dark&lang=&text-color=&red-color=#800&#038;link=${link}#top`;
    const frame = await embed({}, { ...SANDBOX, src: addressOf({}) + query });
    assert.deepEqual(
      await onGame(frame, ({ game, theme, style }) => [game.seed, game.rules, theme, style.cssText]),
      ['7', { suits: 2 }, 'dark', '--solitaire-red-color: #800;'],
    );
    assert.deepEqual(await problemsIn(frame), []);
  });

  it('leaves out each bad parameter, names it as text, and plays on', async () => {
    const bad = {
      draw: '<img src=x>',
      lang: 'german',
      onclick: 'alert(1)',
      style: 'display: none',
      storagekey: 'site',
      suits: '2',
      defer: '',
      'table-background': 'url(x.png)',
      'card-back-background': 'var(--x, url(x.png))',
      'text-color': 'inherit',
    };
    const frame = await embed({ ...bad, seed: 42, utm_source: 'newsletter', fbclid: '1' });
    assert.equal(await onGame(frame, ({ game }) => game.seed), '42');
    const problems = await problemsIn(frame);
    assert.equal(problems.length, Object.keys(bad).length);
    for (const name of Object.keys(bad))
      assert.ok(
        problems.some((text) => text.includes(name)),
        name,
      );
    assert.ok(problems.some((text) => text.includes(bad.draw)));
    assert.deepEqual(await onGame(frame, (game) => game.getAttributeNames().sort()), [
      'draw',
      'seed',
      'share-url',
      'storage-key',
      'url-param',
    ]);
    const errors = (await messagesUntil(frame, 'klondike-start')).filter(
      ({ type }) => type === 'klondike-error',
    );
    assert.equal(errors.length, problems.length);

    await frame.click('#problems button');
    assert.equal(await frame.$eval('main', (main) => main.clientHeight), 500);
  });

  it('says so when the game is unknown, or when a sandbox cannot load it', async () => {
    const unknown = await embed({ game: '../constructor' });
    assert.match((await problemsIn(unknown))[0], /game must be one of klondike, freecell/);
    assert.equal((await messagesUntil(unknown, 'solitaire-error'))[0].detail.code, 'bad-option');

    const blocked = await embed({ game: 'golf' }, { ...SANDBOX, from: plainHost });
    assert.match((await problemsIn(blocked))[0], /Access-Control-Allow-Origin/);
    assert.equal((await messagesUntil(blocked, 'golf-error'))[0].detail.code, 'load-failed');
  });

  it('shares links that open the same deal with the same options', async () => {
    const options = { game: 'spider', suits: '2', lang: 'de', 'table-background': '#000080' };
    for (const more of [{}, { 'url-param': 'deal' }]) {
      const frame = await embed({ ...options, ...more }, SANDBOX);
      const link = await onGame(frame, (game) => game.toLink());
      assert.ok(link.startsWith(`${addressOf({ ...options, ...more })}&`), link);
      const opened = await visit(`${link}&fbclid=1`);
      const stateOf = (page) => onGame(page, (game) => [game.game.deal, game.toLink()]);
      assert.deepEqual(await stateOf(opened), await stateOf(frame));
      assert.deepEqual(await problemsIn(opened), []);
    }
  });

  it("keeps each site's games apart from every other site's, and from those of its host", async () => {
    const query = { seed: 1, 'storage-key': 'games' };
    const own = await visit(`${host.origin}/demo/examples/minimal.html`);
    await own.$eval('klondike-game', async (game) => {
      Object.assign(game, { winnable: false, seed: 1, storageKey: 'games' });
      await game.updateComplete;
      for (const move of 'ddd') game.playMove(move);
    });

    const first = await embed(query);
    assert.deepEqual(await movesIn(first), []);
    await draw(first);
    assert.deepEqual(await movesIn(await embed(query)), ['d']);
    assert.deepEqual(await movesIn(await visit(addressOf(query))), []);

    const firstKey = await onGame(first, (game) => game.storageKey);
    for (const key of ['games', firstKey]) {
      assert.deepEqual(await movesIn(await embed({ ...query, 'storage-key': key }, { on: otherBlog })), []);
    }
  });

  it('stores nothing without a key, or for a parent that has no origin', async () => {
    const frames = [
      await embed({ seed: 1 }),
      await embed({ seed: 1, 'storage-key': 'games' }, { on: PAGE_ON_DISK }),
    ];
    for (const frame of frames) {
      await draw(frame);
      await messagesUntil(frame, 'klondike-move');
      assert.equal(await frame.evaluate(() => localStorage.length), 0);
    }
  });
});
