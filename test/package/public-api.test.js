// Compares the public API with its snapshot in test/data/public-api.txt, so that no name changes by accident.
// After a deliberate change, run `npm run api-snapshot` and commit the result.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { currentApi, manifestElements, readSnapshot } from './public-api.js';

/** A heading gets a line too, so that an entry that exports no names is still compared. */
const linesOf = (api) =>
  api.flatMap(([heading, names]) => [heading, ...names.map((name) => `${heading}: ${name}`)]);

test('the public API matches its snapshot', () => {
  const [saved, current] = [readSnapshot(), currentApi()].map(linesOf);
  const changes = [
    ...saved.filter((line) => !current.includes(line)).map((line) => `- ${line}`),
    ...current.filter((line) => !saved.includes(line)).map((line) => `+ ${line}`),
  ];
  const advice = 'The public API has changed. If that is intended, run `npm run api-snapshot`.';
  assert.equal(changes.length, 0, [advice, ...changes].join('\n'));
});

test('the manifest describes every attribute', () => {
  const undescribed = manifestElements().flatMap(({ tagName, attributes }) =>
    attributes.filter(({ description }) => !description).map(({ name }) => `${tagName} ${name}`),
  );
  assert.deepEqual(undescribed, []);
});
