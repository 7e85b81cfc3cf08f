import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  assertAccessible,
  assertFits,
  onGame,
  PHONE,
  textOf,
  useBrowser,
  waitForPart,
  waitForText,
} from './browser.js';
import { startLeaderboard } from './leaderboard-server.js';

describe("the leaderboard's page", () => {
  const open = useBrowser();

  it("deals the server's day, enters a win, and shows the name as text", async (test) => {
    const name = '<img src=x><b>&amp;';
    const { origin, today } = await startLeaderboard(test, '2031-03-09T12:00Z');
    const page = await open(origin, PHONE);
    await page.emulateTimezone('America/Los_Angeles');
    await page.reload();
    await waitForPart(page, 'face-up');
    assert.equal(await textOf(page, '#day'), 'Sunday, March 9, 2031');
    assert.equal(await onGame(page, ({ game }) => game.seed), (await today()).seed);

    const moveCount = await onGame(page, async (table) => {
      for (const move of (await Klondike.solve(table.game)).moves) table.playMove(move);
      return table.game.moves.length;
    });
    await page.locator('[slot="win"] a').click();
    await page.waitForSelector('#name:focus', { visible: true });
    await page.keyboard.type(' \n');
    await waitForText(page, '#notice', 'Not entered: a name is');
    await page.keyboard.type(`${name}\n`);
    await waitForText(page, '#notice', 'You are number 1');

    const cells = () => page.$$eval('td', (found) => found.slice(0, 3).map((cell) => cell.textContent));
    assert.deepEqual(await cells(), ['1', name, String(moveCount)]);
    await assertFits(page);
    await page.reload();
    await waitForPart(page, 'face-up');
    assert.deepEqual(await cells(), ['1', name, String(moveCount)]);
    await assertAccessible(page);
  });
});
