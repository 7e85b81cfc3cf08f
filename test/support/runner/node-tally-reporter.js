import { relative } from 'node:path';

/** node:test gives this reason for the tests that `--grep` leaves out. */
const NOT_ASKED_FOR = 'test name does not match pattern';

/** A node:test reporter whose whole output is `{ passed, failed, failures, skips }` as JSON. */
export default async function* tally(events) {
  const counts = { passed: 0, failed: 0, failures: [], skips: [] };
  for await (const { type, data } of events) {
    if ((type !== 'test:pass' && type !== 'test:fail') || data.skip === NOT_ASKED_FOR) continue;
    const title = `${relative('.', data.file ?? '')}: ${data.name}`;
    if (data.skip || data.todo) {
      counts.skips.push(title);
    } else if (type === 'test:pass') {
      // A file without tests is reported as a test of its own name, and a suite along with its tests.
      if (data.details.type !== 'suite' && !data.name.endsWith('.test.js')) counts.passed++;
    } else if (data.details.error.failureType !== 'subtestsFailed') {
      counts.failed++;
      counts.failures.push(`${title}: ${data.details.error.message.split('\n')[0]}`);
    }
  }
  yield JSON.stringify(counts);
}
