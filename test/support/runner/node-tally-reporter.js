import { relative } from 'node:path';

/** A node:test reporter whose whole output is `{ passed, failed, remarks }` as JSON. */
export default async function* tally(events) {
  const counts = { passed: 0, failed: 0, remarks: [] };
  for await (const { type, data } of events) {
    if (data?.skip || data?.todo) continue;
    // A file without tests is reported as a test of its own name, and a suite along with its tests.
    if (type === 'test:pass' && data.details.type !== 'suite' && !data.name.endsWith('.test.js'))
      counts.passed++;
    if (type === 'test:fail' && data.details.error.failureType !== 'subtestsFailed') {
      counts.failed++;
      counts.remarks.push(
        `${relative('.', data.file ?? '')}: ${data.name}: ${data.details.error.message.split('\n')[0]}`,
      );
    }
  }
  yield JSON.stringify(counts);
}
