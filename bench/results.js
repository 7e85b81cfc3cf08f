// A result is what was measured and its figure. Only a figure that can show a fault has a target and a verdict.
import { figure } from './solver-figures.js';

export const judged = (measure, shown, target, isMet) => ({
  Measure: measure,
  Figure: shown,
  Target: target,
  Result: isMet ? 'met' : 'missed',
});

export const atMost = (measure, value, limit, unit = '', detail = '') =>
  judged(
    measure,
    `${figure(value)}${unit}${detail && ` (${detail})`}`,
    limit ? `at most ${limit.toLocaleString('en')}${unit}` : 'none',
    value <= limit,
  );

/** A figure that has no target. */
export const noted = (measure, shown) => ({ Measure: measure, Figure: shown, Target: '', Result: '' });

export const timed = (measure, ms) => noted(measure, `${figure(ms)} ms`);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Stops a run that did not do what it claims to measure. */
export function insist(holds, complaint) {
  if (!holds) throw new Error(`The benchmark cannot be trusted: ${complaint}.`);
}

/** Runs the measurements in turn, `rounds` times over, and gives the median of each field of each. */
export async function interleaved(rounds, measurements) {
  const samples = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index].push(await measure());
  }
  return samples.map((runs) =>
    Object.fromEntries(Object.keys(runs[0]).map((field) => [field, median(runs.map((run) => run[field]))])),
  );
}
