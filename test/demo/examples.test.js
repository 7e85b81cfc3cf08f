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

async function playToWin(page) {
  const { moves } = await solve(Game.fromRecord(await onGame(page, (game) => game.toRecord())));
  await onGame(page, (game, all) => all.forEach((move) => game.playMove(move)), moves);
}

describe('the example pages', () => {
  const open = useBrowser();

  it('one tag deals a game that can be played', async () => {
    const page = await open('examples/minimal.html', PHONE);
    assert.equal((await page.$$(part('card'))).length, 52);
    await tap(page, 'stock');
    assert.deepEqual(await movesOf(page), ['d']);
    await assertFits(page);
  });

  it('the reward is shown when the goal is met, not before, and outlasts the dialog', async () => {
    const page = await open('examples/reward.html', PHONE);
    assert.equal(await page.$eval('#code', (code) => code.checkVisibility()), false);
    assert.doesNotMatch(await page.$eval('body', (body) => body.innerText), /PATIENCE/);
    await page.click('#skip');
    await page.waitForSelector('#code', { visible: true });
    assert.equal(await textOf(page, '#code'), 'PATIENCE');
    assert.equal(Number(await textOf(page, '#moves')), (await movesOf(page)).length);
    await page.click(part('button-close'));
    await page.waitForSelector('#code', { hidden: true });
    assert.match(await page.$eval('body', (body) => body.innerText), /PATIENCE/);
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

  it("the page's own toolbar offers no hint or pause after a win", async () => {
    const page = await open('examples/toolbar.html');
    await onGame(page, (game) => game.newGame({ seed: 802, difficulty: 'easy' }));
    await playToWin(page);
    await page.waitForSelector('#hint:disabled ~ #pause:disabled');
    await page.click('#new');
    await page.waitForSelector('#hint:enabled ~ #pause:enabled');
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
    await page.click(part('button-undo'));
    await waitForText(page, '#advice', 'draw from the stock');
    await assertFits(page);

    await tap(page, 'stock');
    await playToWin(page);
    await waitForText(page, '#advice', 'You have won');
  });
});
