// `npm run monkey -- [--seed 1] [--actions 10000]`: the long run of test/monkey.
import { parseArgs } from 'node:util';
import { runMonkey } from '../test/monkey/run.js';

const OPTIONS = { seed: { type: 'string', default: '1' }, actions: { type: 'string', default: '10000' } };

function wholeNumber(name, text) {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new Error(`--${name} must be a whole number from 1, not "${text}".`);
}

const listed = (tally) =>
  Object.entries(tally)
    .map(([name, times]) => `${name} ${times}`)
    .join(', ');

try {
  const { values } = parseArgs({ options: OPTIONS });
  const [seed, count] = ['seed', 'actions'].map((name) => wholeNumber(name, values[name]));
  const onProgress = (done) => done % 500 === 0 && console.log(`${done} of ${count}`);
  const { actions, events, checks } = await runMonkey({ seed, count, onProgress });
  console.log(`Actions: ${listed(actions)}.\nEvents: ${listed(events)}.`);
  console.log(`Seed ${seed}: no error in ${count} actions, and the table was right at all ${checks} checks.`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
