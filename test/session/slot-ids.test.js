import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { dealFromSeed } from '../../src/core/deal.js';
import { klondike } from '../../src/games/klondike/definition.js';
import { dealKeyOf } from '../../src/session/slot-ids.js';
import { asLines, pilesOf, WRITERS } from '../games/klondike/engine/deal-writers.js';
import { Page, useMockTime } from './page.js';

useMockTime();

describe("the page's deal", () => {
  const deal = dealFromSeed(1);
  const { columns, stock } = pilesOf(deal);

  test('has one stored key in every spelling and format', () => {
    const spellings = [deal.replaceAll('T', '10').toLowerCase(), WRITERS.ourLines(deal), WRITERS.json(deal)];
    for (const text of spellings) {
      const { options } = new Page({ deal: text });
      assert.equal(dealKeyOf(klondike, options.page), `["1 standard unlimited","${deal}",""]`);
    }
  });

  test('is not read, and neither are the moves, when it is over the limit', () => {
    const { page } = new Page().options;
    const huge = 'd '.repeat(2_000_000);
    const key = dealKeyOf(klondike, { ...page, deal: huge, setupMoves: huge });
    assert.equal(key, '["1 standard unlimited",4000000,4000000]');
  });

  test('changes when only its line breaks do, if they show another order', async () => {
    const board = WRITERS.boardWithoutMarks(deal);
    const flat = board.replaceAll('\n', ' ');
    const page = new Page({ deal: board, storageKey: 'k' });
    assert.equal(page.game.deal, deal);
    assert.equal(page.set({ deal: flat }).game.deal, flat);
    await page.set({ deal: asLines([stock, columns.flat()]) }).dealt();
    assert.deepEqual(page.errorCodes, ['bad-deal']);
  });

  test("from another tool is the day's, when the page says so", async () => {
    const page = new Page({ deal: WRITERS.digits(deal), day: '2025-03-10' });
    await page.newGame({ seed: 2 });
    await page.newGame({ deal });
    assert.equal(page.attempt.day, '2025-03-10');
  });
});
