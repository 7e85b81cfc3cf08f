// demo/yukon, built as its author would build it: in another project, against the installed package.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { build } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/find-browser.js';
import { startStaticServer } from '../../scripts/static-server.js';

const SOURCE = readFileSync('demo/yukon/yukon.ts', 'utf8');
/** The patterns of the table and the backs are slow to paint without a GPU. */
const PLAIN_PAINT =
  '<style>html { --yukon-table-background: green; --yukon-card-back-background: navy }</style>';
/** The plain hints win this deal. */
const SEED = 14;

const onGame = (page, use, ...values) => page.$eval('yukon-game', use, ...values);
const movesOf = (page) => onGame(page, ({ game }) => game.moves);

/** The top edge of the card that is `count` from the top of a pile, or of the empty pile. */
const gripOn = (page, pile, count = 1) =>
  page.$eval(
    `yukon-game >>> [part~=pile-${pile}]`,
    (place, count) => {
      const cards = [...place.closest('[role=group]').querySelectorAll('[part~=card]')];
      const { x, y, width } = (cards.at(-count) ?? place).getBoundingClientRect();
      return [x + width / 2, y + 5];
    },
    count,
  );

const PLAYERS = {
  async mouse(page, from, to, count) {
    const [start, end] = [await gripOn(page, from, count), await gripOn(page, to)];
    await page.mouse.move(...start);
    await page.mouse.down();
    await page.mouse.move(...end);
    await page.mouse.up();
  },
  async keys(page, from, to, count) {
    await onGame(page, (element) => element.focus());
    const putDown = to.startsWith('f') ? ['f'] : ['Space', to[1], 'Space'];
    for (const key of [from[1], ...Array(count - 1).fill('ArrowUp'), ...putDown])
      await page.keyboard.press(key);
  },
};

export function itBuildsYukon(consumer, typeCheck) {
  describe('Yukon', () => {
    let browser, server, win;

    before(async () => {
      consumer.write('index.html', readFileSync('demo/yukon/index.html') + PLAIN_PAINT);
      const entryPoints = [consumer.write('yukon.ts', SOURCE)];
      await build({ entryPoints, outdir: consumer.folder, bundle: true, splitting: true, format: 'esm' });
      server = await startStaticServer({ root: consumer.folder });
      browser = await puppeteer.launch(launchOptions());
    });
    after(() => Promise.all([browser?.close(), server?.close()]));

    async function open() {
      const page = await (await browser.createBrowserContext()).newPage();
      await page.setViewport({ width: 800, height: 700 });
      await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
      await page.goto(`${server.origin}/`);
      await onGame(page, (element, seed) => element.newGame({ seed }), SEED);
      return page;
    }

    async function followHints(element) {
      for (let hint; (hint = await element.hint());) element.playMove(hint.move);
      return element.toRecord();
    }

    it('is at most 200 lines of strict TypeScript that import only the kit', () => {
      assert.ok(SOURCE.split('\n').length <= 200);
      assert.deepEqual(SOURCE.match(/from '.*'/g), ["from 'klondike-game/kit'"]);
      assert.equal(typeCheck('yukon.ts', SOURCE, { module: 'preserve' }), '');
    });

    it('is won by its hints, and a server with no DOM verifies the record', async () => {
      const record = await onGame(await open(), followHints);
      const verified = `(await import('./server/yukon.js')).yukon.verify(${JSON.stringify(record)}, { seed: ${SEED} })`;
      const bundle = { bundle: true, format: 'esm', platform: 'node', outdir: `${consumer.folder}/server` };
      await build({ entryPoints: [`${consumer.folder}/yukon.ts`], ...bundle });
      assert.equal(consumer.evaluate(verified).status, 'won');
      win = record.moves;
    });

    for (const [input, play] of Object.entries(PLAYERS)) {
      it(`is won by ${input}, with a reload halfway`, async () => {
        const page = await open();
        for (const [index, move] of win.entries()) {
          if (index === 40) {
            await page.reload();
            await onGame(page, (element) => element.updateComplete);
            assert.deepEqual(await movesOf(page), win.slice(0, index));
          }
          const [, from, to, count = 1] = /^(t\d)(.\d)(?::(\d+))?$/.exec(move);
          await play(page, from, to, Number(count));
        }
        assert.deepEqual(await movesOf(page), win);
        await page.waitForSelector('yukon-game >>> ::-p-text(You won!)');
        assert.equal(await onGame(page, ({ stats }) => stats.won), 1);
      });
    }
  });
}
