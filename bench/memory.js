// Whether anything piles up over many games, or over many elements.
import { WINS } from './games.js';
import { fillStatistics, footprint } from './lab.js';
import { atMost, insist, noted } from './results.js';
import { figure } from './solver-figures.js';

/** A round may gain this share of what a leak would, because code is compiled as it gets hot. */
const SHARE_OF_A_LEAK = 0.1;
const LEAST_LEAK_KB = 20;
const WARM_UP = 20;
const KEPT = 5;

/** Ten deals, so that the warm-up shows every card face and dialog that will be seen later. */
const RECORDS = [...WINS.slice(0, 5), ...WINS.slice(-5)];

/** These two run in the page. With `keep` they leak on purpose, to show what a leak would weigh. */
async function playGames(count, records, keep) {
  const { table } = window;
  for (let played = 0; played < count; played++) {
    const { seed, rules, moves } = records[played % records.length];
    await table.newGame({ seed, ...rules });
    for (const [index, move] of moves.entries()) {
      if (index === moves.length - 40) await table.hint();
      table.playMove(move);
      if (index % 25 === 0) await window.nextFrame();
    }
    if (table.game.status !== 'won') throw new Error(`The game of seed ${seed} was not won.`);
    await window.nextFrame();
    if (keep) (window.kept ??= []).push(table.game);
  }
  await table.newGame({ seed: 1 });
  await window.nextFrame().then(window.atRest);
}

async function addAndRemove(count, records, keep) {
  for (let added = 0; added < count; added++) {
    const element = Object.assign(document.createElement('klondike-game'), {
      seed: 1,
      storageKey: 'passing',
    });
    document.body.prepend(element);
    await element.updateComplete;
    element.restart();
    element.playMove('d');
    await window.nextFrame();
    // It leaves with its clock running, its cards in the air and a search begun.
    void element.hint();
    element.remove();
    if (keep) (window.kept ??= []).push(element);
  }
  await window.nextFrame().then(window.nextFrame);
}

async function growth(page, { noun, title, job }, count) {
  const after = async (times, keep) => {
    await page.evaluate(job, times, RECORDS, keep);
    return footprint(page);
  };
  await page.evaluate(fillStatistics);
  const warm = await after(WARM_UP);
  const end = await after(count);
  const leakKb = ((await after(KEPT, true)).kB - end.kB) / KEPT;
  insist(leakKb > LEAST_LEAK_KB, `a leak of every ${noun} would go unseen`);

  const span = (field, unit = '') => `${figure(warm[field])} to ${figure(end[field])}${unit}`;
  const grown = (field) => Math.max(0, end[field] - warm[field]);
  return [
    atMost(
      `${count} ${title}: heap gained by each`,
      grown('kB') / count,
      Math.round(leakKb * SHARE_OF_A_LEAK),
      ' kB',
      span('kB', ' kB'),
    ),
    atMost('Nodes gained', grown('nodes'), 0, '', span('nodes')),
    atMost('Listeners gained', grown('listeners'), 0, '', span('listeners')),
    noted(`Heap of one ${noun} that is kept on purpose`, `${figure(leakKb)} kB`),
  ];
}

export async function benchMemory(lab, { quick }) {
  const results = [];
  for (const run of [
    { noun: 'game', title: 'games won', job: playGames },
    { noun: 'element', title: 'elements added and removed', job: addAndRemove },
  ]) {
    const use = (page) => growth(page, run, quick ? 40 : 200);
    results.push(...(await lab.withGame('seed="1" storage-key="bench" auto-move="off"', use)));
  }
  return results;
}
