// What the parts of the solver's benchmark share.
import { readData } from '../test/data/index.js';

export const RULE_SETS = [
  { name: 'draw 1', draw: 1, passes: 'unlimited' },
  { name: 'draw 3', draw: 3, passes: 'unlimited' },
  { name: 'draw 1, 1 pass', draw: 1, passes: 1 },
  { name: 'draw 3, 3 passes', draw: 3, passes: 3 },
];

export const labelled = ({ draw, passes }, count) =>
  readData('labelled-deals')
    .filter((deal) => deal.draw === draw && deal.passes === passes)
    .slice(0, count);

export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs the solver's pausable work without pausing. Time is CPU time, which a busy machine blurs less. */
export function measure(work) {
  const start = cpuMs();
  for (let nodes = 0; ;) {
    const { done, value } = work.next();
    if (done) return { result: value, nodes, ms: cpuMs() - start };
    nodes += value;
  }
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const figure = (value) =>
  value.toLocaleString('en', value < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 });

/** By nearest rank. */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? 0;

/** The median, p90 and p99 of one field. */
export function spread(rows, field) {
  const values = rows.map((row) => row[field]);
  return [0.5, 0.9, 0.99].map((share) => figure(quantile(values, share))).join(' / ');
}

export function share(rows, holds) {
  const count = rows.filter(holds).length;
  return `${((100 * count) / rows.length).toFixed(1)}% (${count} of ${rows.length})`;
}

export function printTable(title, rows) {
  const heads = Object.keys(rows[0]);
  const lines = [heads, heads.map(() => '---'), ...rows.map(Object.values)];
  console.log(`\n${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
