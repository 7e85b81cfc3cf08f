import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/find-browser.js';
import { startStaticServer } from '../../scripts/static-server.js';
import { actionsOn } from './actions.js';

/** Between checks, actions meet cards in flight and searches under way. */
const SHARE_CHECKED = 0.3;
const ACTIONS_REPORTED = 8;

/** A linear congruential generator. Only its high bits decide anything. */
const seeded = (state) => () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;

function pickByWeight(actions, share) {
  const entries = Object.entries(actions);
  let left = share * entries.reduce((sum, [, [weight]]) => sum + weight, 0);
  return entries.find(([, [weight]]) => (left -= weight) < 0)[0];
}

async function misbehave(page, { seed, count, onProgress }) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? String(error)));
  const random = seeded(seed);
  const actions = actionsOn(page, random);
  const done = [];
  let checks = 0;

  while (done.length < count) {
    const name = pickByWeight(actions, random());
    done.push(name);
    await actions[name][1]().catch((error) => errors.push(error.stack));
    if (random() < SHARE_CHECKED || done.length === count) {
      errors.push(...(await page.evaluate(() => window.monkey.faults()).catch((error) => [error.stack])));
      checks++;
    }
    if (errors.length) {
      const tag = await page.evaluate(() => window.monkey?.element.outerHTML ?? location.href);
      const recent = done.slice(-ACTIONS_REPORTED).join(', ');
      throw new Error(`Seed ${seed}, action ${done.length} (${recent}), on ${tag}:\n${errors.join('\n')}`);
    }
    onProgress?.(done.length);
  }
  const isCount = ([key]) => key !== 'html' && !key.startsWith('klondike:');
  const stored = (await page.evaluate(() => Object.entries(sessionStorage))).filter(isCount);
  const events = Object.fromEntries(stored.sort().map(([name, times]) => [name, Number(times)]));
  const tally = Object.keys(actions).map((name) => [name, done.filter((other) => other === name).length]);
  return { actions: Object.fromEntries(tally), events, checks };
}

/**
 * Lets the monkey loose on the built script in Chromium. It rejects at the first error or wrong table,
 * and otherwise gives tallies of `actions`, `events` and `checks`. The seed fixes the actions, though
 * not how far an animation or a search has got when each one comes.
 */
export async function runMonkey({ seed, count, onProgress, prepare }) {
  const server = await startStaticServer();
  const browser = await puppeteer.launch(launchOptions());
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 800, height: 600, hasTouch: true });
    await page.goto(`${server.origin}/test/monkey/page.html?random=${seed}`);
    // A sideways swipe would otherwise go back to the blank page.
    await (await page.createCDPSession()).send('Page.resetNavigationHistory');
    await prepare?.(page);
    return await misbehave(page, { seed, count, onProgress });
  } finally {
    await browser.close();
    await server.close();
  }
}
