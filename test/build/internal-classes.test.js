import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { LISTED } from '../../scripts/internal-classes.js';
import { en } from '../../src/locales/en.js';

it('the script shortens no class name that is also in a public name or the key of a text', () => {
  const [element] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0].declarations;
  const names = Object.values(element).flatMap((items) =>
    Array.isArray(items) ? items.map(({ name }) => name) : [],
  );
  assert.ok(names.includes('face-down'));
  assert.deepEqual([...names, ...Object.keys(en), 'a holder'].join(' ').match(LISTED), ['holder']);
});
