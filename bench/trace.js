import { sum } from './solver-figures.js';

const CATEGORIES = ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline', 'blink.user_timing'];

const WORK = ['EventDispatch', 'FireAnimationFrame', 'TimerFire', 'UpdateLayoutTree', 'Layout'];

function outermostMs(events) {
  let [total, busyUntil] = [0, 0];
  for (const { ts, dur = 0, tdur = 0 } of events.sort((a, b) => a.ts - b.ts)) {
    if (ts >= busyUntil) [total, busyUntil] = [total + tdur / 1000, ts + dur];
  }
  return total;
}

/** What the page's main thread did while `action` ran. Times are the thread's own CPU time, in ms. */
export async function trace(page, action) {
  await page.tracing.start({ categories: CATEGORIES });
  await page.evaluate(() => void performance.mark('begin'));
  await action();
  await page.evaluate(() => void performance.mark('end'));
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));

  const { pid, tid } = traceEvents.find(({ name }) => name === 'begin');
  const events = traceEvents.filter((event) => event.pid === pid && event.tid === tid);
  const timeOf = (mark) => events.find(({ name }) => name === mark).ts;
  /** The events of one name that began between two of the page's `performance.mark`s. */
  function named(name, from = 'begin', to = 'end') {
    const [start, end] = [timeOf(from), timeOf(to)];
    return events.filter((event) => event.name === name && event.ts > start && event.ts < end);
  }
  const tasks = (from, to) => named('RunTask', from, to).map(({ tdur = 0 }) => tdur / 1000);

  return {
    named,
    tasks,
    busyMs: (from, to) => sum(tasks(from, to)),
    /** Style and layout that a script forces count once. */
    scriptStyleAndLayoutMs: (from, to) => outermostMs(WORK.flatMap((name) => named(name, from, to))),
    seconds: (timeOf('end') - timeOf('begin')) / 1e6,
  };
}
