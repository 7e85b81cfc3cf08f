// A drag by the browser's own mouse input, with the clock running.
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../scripts/games.js';
import { insist, interleaved, noted, timed } from './results.js';
import { trace } from './trace.js';

const STEPS = 60;
const ATTRIBUTES = 'seed="1" storage-key="bench" auto-move="off"';

/** Seed 1 of Klondike then has a run of two in column 5. In the other games one move starts the clock. */
const OPENING = 'd d d d d d d d d d wfD t2t7 t1t5'.split(' ');

/** Runs in the page. Gives a point on the strip of a card that can be picked up. */
async function takeHold(opening) {
  const { table } = window;
  for (const move of opening ?? table.game.legalMoves().slice(-1)) table.playMove(move);
  await window.nextFrame().then(window.atRest);
  const run = opening && `[part~=card-${table.game.position.tableau[4].up.at(-2).toLowerCase()}]`;
  const card = table.shadowRoot.querySelector(
    run || '.group:not(.stock, .waste) :last-child > .movable [part~=card]',
  );
  const { x, y, width } = card.getBoundingClientRect();
  return { x: x + width / 4, y: y + 12 };
}

/** Runs in the page: the least that any drag can cost, one bare element that follows the pointer. */
function addBareCard() {
  const card = document.body.appendChild(document.createElement('div'));
  card.style.cssText = 'position:fixed;top:0;width:100px;height:140px;background:red;will-change:transform';
  addEventListener('pointermove', ({ x, y }) => (card.style.transform = `translate(${x}px,${y}px)`));
}

/** From the press to the last step. Nothing of the benchmark's runs in the page meanwhile. */
async function dragFrom(page, from) {
  const distance = from.x > 640 ? -540 : 540;
  await page.mouse.move(from.x, from.y);
  const { named, busyMs, scriptStyleAndLayoutMs } = await trace(page, async () => {
    await page.mouse.down();
    for (let step = 1; step <= STEPS; step++) {
      await page.mouse.move(from.x + (distance * step) / STEPS, from.y + 20);
      await sleep(8);
    }
  });
  insist(named('UpdateLayoutTree').length >= STEPS, 'the card did not follow each step');
  return { ms: scriptStyleAndLayoutMs(), allMs: busyMs(), layouts: named('Layout').length };
}

const dragIn = (lab, game) =>
  lab.withGame(
    ATTRIBUTES,
    async (page) => {
      const figures = await dragFrom(
        page,
        await page.evaluate(takeHold, game === 'klondike' ? OPENING : null),
      );
      insist(await page.$('main > * >>> [part~=dragging]'), 'no card was held');
      return figures;
    },
    { game },
  );

const dragBareCard = (lab) =>
  lab.withPage('', (page) => page.evaluate(addBareCard).then(() => dragFrom(page, { x: 700, y: 300 })));

export async function benchDrag(lab, { quick }) {
  const names = Object.keys(GAMES);
  const [bare, ...runs] = await interleaved(quick ? 1 : 3, [
    () => dragBareCard(lab),
    ...names.map((game) => () => dragIn(lab, game)),
  ]);
  return [
    ...names.map((game, index) => timed(GAMES[game], runs[index].ms)),
    timed('One bare element that follows the pointer', bare.ms),
    timed('Klondike, with all other work of the main thread', runs[0].allMs),
    noted('Layouts in the whole drag, at the most', Math.max(...runs.map(({ layouts }) => layouts))),
  ];
}
