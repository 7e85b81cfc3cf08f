import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/find-browser.js';

const snippets = (file, language) =>
  [...readFileSync(file, 'utf8').matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(
    ([, code]) => code,
  );

const PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];

/** A small table is quicker to paint. */
const SMALL = { width: 320, height: 320 };

/** Runs in the page: the server that the recipes ask, and a list of whatever goes wrong. */
function standIn() {
  globalThis.fetch = async () => Response.json({ seed: 'k3x9', day: '2025-03-10' });
  globalThis.problems = [];
  console.warn = (message) => globalThis.problems.push(message);
  addEventListener('error', ({ message }) => globalThis.problems.push(message));
}

/** The top edge of the card that is `count` from the top of a pile, or of its bare place. */
const gripOn = (page, pile, count = 1) =>
  page.$eval(
    `klondike-game >>> [part~=pile-${pile.toLowerCase()}]`,
    (place, count) => {
      const cards = [...place.closest('[role=group]').querySelectorAll('[part~=card]')];
      const { x, y, width } = (cards.at(-count) ?? place).getBoundingClientRect();
      return [x + width / 2, y + 5];
    },
    Number(count),
  );

async function playByMouse(page, move) {
  const [, from = 's', to = 's', count] = /^(w|t\d|f.)(t\d|f.)(?::(\d+))?$/.exec(move) ?? [];
  await page.mouse.move(...(await gripOn(page, from, count)));
  await page.mouse.down();
  await page.mouse.move(...(await gripOn(page, to)));
  await page.mouse.up();
  assert.ok((await page.$eval('klondike-game', ({ game }) => game.moves.slice(-9))).includes(move), move);
}

describe('the pages in the README and the docs, opened from disk,', () => {
  const [first, daily] = snippets('README.md', 'html');
  let browser, folder;

  before(async () => {
    browser = await puppeteer.launch(launchOptions());
    folder = mkdtempSync(join(tmpdir(), 'klondike-readme-'));
    mkdirSync(join(folder, 'locales'));
    for (const script of readdirSync('dist', { recursive: true }).filter((file) =>
      file.endsWith('.min.js'),
    )) {
      copyFileSync(join('dist', script), join(folder, script));
    }
  });
  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  async function open(html, viewport = { width: 800, height: 600 }) {
    const file = join(folder, 'page.html');
    writeFileSync(file, html);
    const page = await browser.newPage();
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(standIn);
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.goto(pathToFileURL(file).href);
    await page.$$eval('body > *', (nodes) => Promise.all(nodes.map((node) => node.updateComplete)));
    return page;
  }

  const onGame = (page, use) =>
    page.$eval('klondike-game', (game) => game.updateComplete).then(() => page.$eval('klondike-game', use));

  it('draw the same table with no doctype and no charset as with them', async () => {
    const pictures = [];
    for (const [head, mode] of [
      ['', 'BackCompat'],
      ['<!doctype html><meta charset="utf-8">', 'CSS1Compat'],
    ]) {
      const page = await open(head + first);
      assert.equal(await page.evaluate(() => document.compatMode), mode);
      pictures.push(await (await page.$('klondike-game')).screenshot({ encoding: 'base64' }));
    }
    assert.ok(pictures[0] === pictures[1], 'the two pictures differ');
  });

  it('show a navy table, answer the mouse, and log the score of a win', async () => {
    const page = await open(first);
    const logged = new Promise((resolve) => page.once('console', (message) => resolve(message.text())));
    const table = await page.$eval(
      'klondike-game >>> [part~=table]',
      (node) => getComputedStyle(node).backgroundColor,
    );
    assert.equal(table, 'rgb(0, 0, 128)');
    const moves = await onGame(page, async ({ game }) => (await Klondike.solve(game)).moves);
    for (const move of moves.slice(0, 10)) await playByMouse(page, move);
    await page.$eval(
      'klondike-game',
      (game, rest) => rest.forEach((move) => game.canFinish || game.playMove(move)),
      moves.slice(10),
    );
    assert.equal(await logged, '208');
  });

  for (const file of PAGES) {
    const whole = snippets(file, 'html').filter((html) => html.includes('.min.js"'));
    const scripts = snippets(file, 'js').filter((code) => !code.includes('import '));
    if (whole.length + scripts.length === 0) continue;

    it(`of ${file} start and run without a problem`, async () => {
      for (const html of whole) {
        const page = await open(html, SMALL);
        await page.waitForFunction(() =>
          [...document.querySelectorAll('body > *, dialog > *')]
            .filter(({ localName }) => localName.includes('-'))
            .every((element) => element.game || element.shadowRoot.querySelector('[part~=game]')),
        );
        assert.deepEqual(await page.evaluate(() => globalThis.problems), [], html);
        await page.close();
      }
      for (const code of scripts) {
        const page = await open(
          '<script src="solitaire.min.js"></script><klondike-game></klondike-game><solitaire-collection></solitaire-collection>',
          SMALL,
        );
        await page.evaluate(`(async () => {${code}})()`);
        assert.deepEqual(await page.evaluate(() => globalThis.problems), [], code);
        await page.close();
      }
    });
  }

  it('deal a winnable game for the day, and keep it through a reload', async () => {
    const page = await open(daily);
    const played = await onGame(page, async (game) => {
      const { verdict } = await Klondike.solve(game.game);
      game.playMove('d');
      return { verdict, ...game.toRecord() };
    });
    assert.equal(played.verdict, 'winnable');
    assert.match(played.seed, /^\d{4}-\d\d-\d\d/);
    await page.reload();
    const { id, moves } = await onGame(page, (game) => game.toRecord());
    assert.deepEqual({ id, moves }, { id: played.id, moves: ['d'] });
  });
});

for (const file of PAGES) {
  for (const program of snippets(file, 'js').filter((code) => /^import .*\/engine'/.test(code))) {
    it(`the program in ${file} prints what its comment says`, () => {
      const imports = ['--import', 'tsx', '--import', './test/demo/source-entries.js'];
      const printed = execFileSync(process.execPath, [...imports, '--input-type=module', '--eval', program]);
      assert.equal(String(printed).trim(), program.match(/\/\/ (.*)\n$/)[1]);
    });
  }
}
