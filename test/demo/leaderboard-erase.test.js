import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { waitForText } from './browser.js';
import { click, dealt, enterName, notesIn, play, see, storedIn, useReaders } from './leaderboard-reader.js';
import { startSite, winOf } from './leaderboard-server.js';

describe('erasing all that the daily site keeps', { timeout: 600_000 }, () => {
  const visit = useReaders();

  async function consent(test) {
    const site = await startSite(test);
    const deal = await site.today();
    const page = await visit(site);
    await dealt(page, deal.seed);
    await click(page, '#consent .allow');
    return { site, deal, page };
  }

  /** Also waits for the share picture, which moves the buttons below it when it appears. */
  async function win(page, deal) {
    await play(page, (await winOf(deal)).moves);
    await page.waitForFunction(() => document.querySelector('#picture img').naturalWidth);
  }

  it('erases what every tab stored', async (test) => {
    const { site, deal, page } = await consent(test);
    await play(page, ['d']);
    const other = await visit(site, { beside: page });
    await dealt(other, deal.seed);
    await click(other, '#withdraw');
    await page.bringToFront();
    await see(page, '#not-kept');
    await play(page, ['d']);
    assert.deepEqual([await storedIn(page), await storedIn(other)], [[], []]);
  });

  for (const where of ['the same tab', 'another tab']) {
    it(`in ${where} leaves no name or win for a later consent to bring back`, async (test) => {
      const { site, deal, page } = await consent(test);
      await win(page, deal);
      await enterName(page, 'Ada');
      await waitForText(page, '#entry-status', 'number 1');
      assert.deepEqual(Object.keys(await notesIn(page)), ['wins', 'name']);

      await click(where === 'the same tab' ? page : await visit(site, { beside: page }), '#withdraw');
      await page.bringToFront();
      await click(page, '#not-kept .allow');
      await see(page, '#kept');
      assert.deepEqual(await notesIn(page), {});
      assert.equal(await page.$eval('#name', ({ value }) => value), '');

      await page.reload();
      await dealt(page, deal.seed);
      assert.equal(await page.$eval('klondike-game', ({ game }) => game.moveCount), 0);
      assert.deepEqual(await notesIn(page), {});
    });
  }

  it('while a name is on its way to the server does not keep that name', async (test) => {
    const { site, deal, page } = await consent(test);
    await win(page, deal);
    const held = new Promise((resolve) => {
      site.proxy.answer = (request, response, pass) =>
        request.method === 'POST' ? resolve(() => pass(request, response)) : pass(request, response);
    });
    await enterName(page, 'Ada');
    const release = await held;
    await click(page, '#withdraw');
    await click(page, '#not-kept .allow');
    await release();
    await waitForText(page, '#entry-status', 'number 1');
    assert.deepEqual(await notesIn(page), {});
  });
});
