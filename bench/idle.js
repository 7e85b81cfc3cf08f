// What a game does while nobody touches it.
import { setTimeout as sleep } from 'node:timers/promises';
import { WINS } from './games.js';
import { insist, judged } from './results.js';
import { trace } from './trace.js';

const inPage = (action, argument) => async (page) => {
  await page.evaluate(action, argument);
  await page.evaluate(() => window.nextFrame().then(window.atRest));
};

const begin = inPage(() => void window.table.playMove('d'));

async function hideTab(page) {
  await (await page.browserContext().newPage()).bringToFront();
  insist(await page.evaluate(() => document.hidden), 'the tab could not be hidden');
}

function win(record) {
  window.table.load({ ...record, moves: record.moves.slice(0, -1) });
  window.table.playMove(record.moves.at(-1));
}

const STATES = [
  { name: 'Clock running', steps: [begin], isTicking: true },
  {
    name: 'Clock running, a hint on show',
    steps: [begin, inPage(() => window.table.hint())],
    isTicking: true,
  },
  { name: 'Not begun', steps: [] },
  { name: 'Paused', steps: [begin, inPage(() => window.table.pause())] },
  { name: 'Element hidden', steps: [begin, inPage(() => (window.table.style.display = 'none'))] },
  { name: 'Tab hidden', steps: [begin, hideTab] },
  { name: 'Won, the celebration over', steps: [inPage(win, WINS[0])] },
];

async function watch(page, { name, steps, isTicking }, waitMs) {
  for (const step of steps) await step(page);
  const { named, seconds } = await trace(page, () => sleep(waitMs));
  // An animation that the compositor runs alone leaves nothing in the main thread's trace.
  const animations = await page.evaluate(
    () => window.table.shadowRoot.getAnimations().filter(({ playState }) => playState === 'running').length,
  );
  const frames = named('FireAnimationFrame').length;
  const timers = named('TimerFire').length;
  insist(timers || !isTicking, "the clock's timer went unseen");
  return judged(
    name,
    `${frames} frames, ${animations} animations, ${timers} timers in ${seconds.toFixed(1)} s`,
    isTicking ? 'no frames, a timer a second' : 'none',
    !frames && !animations && timers <= (isTicking ? Math.ceil(seconds) : 0),
  );
}

export async function benchIdle(lab, { quick }) {
  const results = [];
  for (const state of STATES) {
    const use = (page) => watch(page, state, quick ? 1900 : 4900);
    results.push(await lab.withGame('seed="1" storage-key="bench"', use));
  }
  return results;
}
