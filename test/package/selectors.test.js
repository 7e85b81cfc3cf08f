// A browser drops a whole rule if it does not know one selector in the rule's list. The modules ship their
// styles as written, and people copy the styles of the demos and the docs.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { transform } from 'lightningcss';
import { CSSResult } from 'lit';
import postcss from 'postcss';
import { OLDEST_BROWSERS } from '../../scripts/oldest-browsers.js';

const read = (file) => readFileSync(file, 'utf8');

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file));

/** Lightning CSS leaves a list as it is only if all the target browsers know all of its selectors. */
function isSupported(selector) {
  const code = Buffer.from(`${selector}, b { top: 0 }`);
  return String(transform({ code, targets: OLDEST_BROWSERS, minify: true }).code).endsWith(',b{top:0}');
}

function newSelectorsInLists(sheet) {
  const found = [];
  postcss.parse(sheet).walkRules(({ selectors, parent }) => {
    if (selectors.length === 1 || parent.name === 'keyframes') return;
    found.push(...selectors.filter((selector) => !isSupported(selector)));
  });
  return found;
}

async function sheetsOfElement() {
  const files = filesIn('src', '.ts').filter((file) => read(file).includes('css`'));
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(file).href)));
  const exported = modules.flatMap(Object.values).flat(Infinity);
  return exported.filter((value) => value instanceof CSSResult).map(String);
}

const blocksIn = (files, pattern) =>
  files.flatMap((file) => [...read(file).matchAll(pattern)].map(([, sheet]) => sheet));

const pages = [...filesIn('demo', '.html'), ...filesIn('docs', '.md'), 'README.md'];

const SHEETS = {
  "the element's styles": await sheetsOfElement(),
  "the demos' style sheets": filesIn('demo', '.css').map(read),
  'the style elements of the demos and docs': blocksIn(pages, /<style>\n(.*?)<\/style>/gs),
  "the docs' CSS examples": blocksIn(pages, /```css\n(.*?)```/gs),
};

test('the check finds a selector that is too new, but only in a list', () => {
  const sheet = 'a:has(i) {} a, :is(:has(i)) {} @media print { a, a:not(:has(i)), :state(won) {} }';
  assert.deepEqual(newSelectorsInLists(sheet), ['a:not(:has(i))', ':state(won)']);
});

for (const [name, sheets] of Object.entries(SHEETS)) {
  test(`in ${name}, no selector that a supported browser drops shares a list`, () => {
    assert.notEqual(sheets.length, 0);
    assert.deepEqual(sheets.flatMap(newSelectorsInLists), []);
  });
}
