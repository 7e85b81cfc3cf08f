// What a move in one tab costs the others on its storage key, in a short game and in a long one.
import { longGame } from './games.js';
import { SCRIPT } from './lab.js';
import { atMost, insist, median, noted } from './results.js';
import { figure } from './solver-figures.js';

const [SHORT, LONG] = [50, 5000];
const MOVES = 200;

const tag = (seed) => `<klondike-game seed="${seed}" storage-key="tabs"></klondike-game>`;

/** Runs in the page, before the game's own listener is there: times each storage event, with its render. */
function timeStorageEvents() {
  window.costs = [];
  let start;
  addEventListener('storage', () => (start = performance.now()), { capture: true });
  window.stopWatch = () => addEventListener('storage', () => window.costs.push(performance.now() - start));
}

async function costOfAMove(lab, moveCount, otherSeed) {
  return lab.withGame('seed="1" storage-key="tabs"', async (mover) => {
    await mover.evaluate((record) => window.table.load(record), longGame(moveCount));
    const other = await mover.browserContext().newPage();
    await other.goto(mover.url());
    await other.evaluate(timeStorageEvents);
    await other.evaluate((markup) => (document.body.innerHTML = markup), tag(otherSeed));
    await other.addScriptTag({ url: SCRIPT });
    await other.evaluate(() => window.stopWatch());
    for (let count = 1; count <= MOVES; count++) {
      await mover.evaluate(() => window.table.playMove(window.table.game.position.stock.length ? 'd' : 'r'));
      await other.waitForFunction((count) => window.costs.length >= count, { polling: 5 }, count);
    }
    const seen = await other.evaluate(() => document.querySelector('klondike-game').game.moveCount);
    insist(
      otherSeed === 1 ? seen > moveCount : !seen,
      'the other tab was not on the table that it should be',
    );
    const costs = await other.evaluate(() => window.costs);
    // The page's timer is coarse, so the mean of each twenty events is taken first.
    const batches = Array.from({ length: MOVES / 20 }, (_, index) =>
      costs.slice(index * 20, index * 20 + 20),
    );
    return median(batches.map((batch) => batch.reduce((sum, ms) => sum + ms) / batch.length));
  });
}

export async function benchTabs(lab) {
  const [short, long] = [await costOfAMove(lab, SHORT, 1), await costOfAMove(lab, LONG, 1)];
  return [
    atMost(
      'Same slot, at 5,000 moves against 50',
      long / short,
      2,
      '×',
      `${figure(long)} against ${figure(short)} ms`,
    ),
    noted('Another slot, at 5,000 moves', `${figure(await costOfAMove(lab, LONG, 2))} ms`),
  ];
}
