// A drag by the browser's own mouse input, with the clock running.
import { setTimeout as sleep } from 'node:timers/promises';
import { BASELINE, pointOn, SCRIPT } from './lab.js';
import { atMost, compared, insist, interleaved, median } from './results.js';
import { sum } from './solver-figures.js';
import { trace } from './trace.js';

const STEPS = 60;

/** Seed 1 after these moves has a run of two in column 5, which can go to the empty column 1. */
const OPENING = 'd d d d d d d d d d wfD t2t7 t1t5'.split(' ');
const MOVE = 't5t1:2';

/** Runs in the page. Lit's `render` begins by reading `_$litPart$`, in the element's update or outside it. */
function watchDrag() {
  const { table } = window;
  const root = table.shadowRoot;
  const counts = { renders: 0, ticks: 0 };
  for (const node of [root, ...root.querySelectorAll('*')].filter((node) => node._$litPart$)) {
    const part = node._$litPart$;
    Object.defineProperty(node, '_$litPart$', { get: () => (counts.renders++, part) });
  }
  table.addEventListener('klondike-tick', () => counts.ticks++);
  window.endStep = async (mark) => {
    await window.nextFrame();
    performance.mark(mark);
    // The outline of a target changes when a drop would hit it.
    const targets = [...root.querySelectorAll('[part~=target]')];
    const target = targets.map((pile) => getComputedStyle(pile).outlineStyle).join();
    return { ...counts, mark, target, isDragging: !!root.querySelector('[part~=dragging]') };
  };
}

/** Gives the state after the pick-up, after each step, and after the drop. */
async function drag(page, from, to) {
  const states = [];
  const endStep = async () =>
    states.push(await page.evaluate((mark) => window.endStep(mark), `step ${states.length}`));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x, from.y + 20);
  await endStep();
  for (let step = 1; step <= STEPS; step++) {
    const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / STEPS;
    await page.mouse.move(along('x'), along('y') + 20);
    // Slow enough for the clock to tick on the way.
    await sleep(20);
    await endStep();
  }
  await page.mouse.up();
  await endStep();
  return states;
}

async function measureDrag(page) {
  const held = await page.evaluate(async (moves) => {
    for (const move of moves) window.table.playMove(move);
    await window.nextFrame().then(window.atRest);
    return window.table.game.position.tableau[4].up.at(-2).toLowerCase();
  }, OPENING);
  const [from, to] = [await pointOn(page, `card-${held}`), await pointOn(page, 'pile-t1')];
  await page.evaluate(watchDrag);
  let states;
  const { named, busyMs } = await trace(page, async () => (states = await drag(page, from, to)));

  const steps = states.slice(1).map((now, index) => {
    const before = states[index];
    return {
      isDragging: before.isDragging,
      changesTarget: now.target !== before.target,
      ticks: now.ticks - before.ticks,
      renders: now.renders - before.renders,
      layouts: named('Layout', before.mark, now.mark).length,
      ms: busyMs(before.mark, now.mark),
    };
  });
  insist(
    steps.every(({ isDragging }) => isDragging),
    'the cards were not held all the way',
  );
  const drop = steps.pop();
  const total = (rows, field) => sum(rows.map((row) => row[field]));
  insist((await page.evaluate(() => window.table.game.moves.at(-1))) === MOVE, 'the drop made no move');
  insist(drop.layouts && drop.renders, 'the layout and render of the drop went unseen');
  insist(total(steps, 'ticks'), 'the clock did not tick');

  const steady = steps.filter(({ changesTarget }) => !changesTarget);
  insist(STEPS - steady.length === 1, 'the target did not change exactly once');
  return {
    layouts: total(steady, 'layouts'),
    renders: total(steady, 'renders'),
    ms: median(steps.map(({ ms }) => ms)),
  };
}

export async function benchDrag(lab, { quick }) {
  const [now, then] = await interleaved(
    quick ? 1 : 5,
    [SCRIPT, BASELINE].map((src) => () => lab.withGame('seed="1" storage-key="bench"', measureDrag, src)),
  );
  return [
    atMost('Layouts in the steps that keep their target', now.layouts, 0),
    atMost('Lit renders in those steps', now.renders, 0),
    compared('Main-thread time of a step, median', now.ms, then.ms),
  ];
}
