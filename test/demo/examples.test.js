import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { solve } from '../../src/games/klondike/solver/index.ts';
import { Game } from '../../src/games/klondike/engine/index.ts';
import {
  assertFits,
  drag,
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

const movesOf = (page) => onGame(page, ({ game }) => game.moves);

describe('the example pages', () => {
  const open = useBrowser();

  it('one tag deals a game that can be played', async () => {
    const page = await open('examples/minimal.html', PHONE);
    assert.equal((await page.$$(part('card'))).length, 52);
    await tap(page, 'stock');
    assert.deepEqual(await movesOf(page), ['d']);
    await assertFits(page);
  });

  it('the reward is shown on a win, and not before', async () => {
    const page = await open('examples/reward.html', PHONE);
    assert.equal(await page.$eval('#code', (code) => code.checkVisibility()), false);
    await page.click('#skip');
    await page.waitForSelector('#code', { visible: true });
    assert.equal(await textOf(page, '#code'), 'PATIENCE');
    assert.equal(Number(await textOf(page, '#moves')), (await movesOf(page)).length);
    await assertFits(page);
  });

  it('the branded table wears its colours, type and mark', async () => {
    const page = await open('examples/branded.html', PHONE);
    assert.match(await styleOf(page, part('face-down'), 'backgroundImage'), /examples\/cup\.svg/);
    assert.equal(await styleOf(page, part('face-up'), 'backgroundColor'), 'rgb(255, 246, 230)');
    assert.equal(await styleOf(page, part('header'), 'backgroundColor'), 'rgb(36, 19, 11)');
    assert.match(await styleOf(page, part('button-new'), 'fontFamily'), /^Georgia/);
    await assertFits(page);
  });

  it("the page's own toolbar runs the game and follows it", async () => {
    const page = await open('examples/toolbar.html', PHONE);
    const disabled = () => page.$$eval('button:disabled', (buttons) => buttons.map(({ id }) => id));
    assert.equal(await page.$(part('toolbar')), null);
    await onGame(page, (game) => game.newGame({ seed: 802 }));
    assert.deepEqual(await disabled(), ['undo', 'redo']);

    await tap(page, 'card-ac');
    await waitForText(page, '#score', '10');
    await page.waitForFunction(() => document.querySelector('#seconds').textContent > 0);
    await page.click('#undo');
    assert.deepEqual(await movesOf(page), []);
    await page.click('#redo');
    assert.deepEqual(await movesOf(page), ['t1fC']);
    await page.click('#hint');
    await waitForPart(page, 'hinted');
    await page.click('#pause');
    await waitForText(page, '#pause', 'Resume');
    await page.click('#new');
    assert.deepEqual(await movesOf(page), []);
    await assertFits(page);
  });

  it('the lesson allows only its own moves, and leaves a game that can be won', async () => {
    const page = await open('examples/lesson.html', PHONE);
    await waitForText(page, '#advice', 'ace of clubs');
    await tap(page, 'card-ah');
    await waitForText(page, '#advice', 'Not yet');
    assert.deepEqual(await movesOf(page), []);

    const steps = { 'card-ac': 'pile-fc', 'card-js': 'card-qd', 'card-qd': 'card-kc', 'card-ks': 'pile-t1' };
    for (const [card, target] of Object.entries(steps)) {
      await onGame(page, () => {});
      assert.match(await styleOf(page, part(card), 'boxShadow'), /rgb\(255, 215, 0\)/, card);
      await drag(page, card, target);
    }
    await tap(page, 'stock');
    await waitForText(page, '#advice', 'this deal can be won');
    const record = await onGame(page, (game) => game.toRecord());
    assert.equal((await solve(Game.fromRecord(record))).verdict, 'winnable');

    await page.click(part('button-undo'));
    await waitForText(page, '#advice', 'draw from the stock');
    await assertFits(page);
  });
});
