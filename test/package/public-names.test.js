// Each fixture lists the names that a release added, and is never rewritten.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import ts from 'typescript';
import { readData } from '../data/index.js';
import { en } from '../locales/english.js';

const RELEASES = ['public-names', 'public-names-2', 'public-names-3'].map(readData);

/** The lists of all releases, joined under each key. */
function joined(kind) {
  const keys = new Set(RELEASES.flatMap((release) => Object.keys(release[kind])));
  return Object.fromEntries(
    [...keys].map((key) => [key, RELEASES.flatMap((release) => release[kind][key] ?? [])]),
  );
}

const released = {
  exports: joined('exports'),
  manifest: joined('manifest'),
  languages: RELEASES.flatMap(({ languages }) => languages),
  texts: Object.assign({}, ...RELEASES.map(({ texts }) => texts)),
};
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

const assertKept = (names, current) =>
  assert.deepEqual(
    names.filter((name) => !current.includes(name)),
    [],
  );

const { exports: entries } = readJson('package.json');
const sourceOf = (entry) => entries[entry].default.replace('./dist/', 'src/').replace(/\.js$/, '.ts');

test('each entry still exports its values and types', () => {
  const program = ts.createProgram(Object.keys(released.exports).map(sourceOf), { noLib: true, types: [] });
  const checker = program.getTypeChecker();
  for (const [entry, names] of Object.entries(released.exports)) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(sourceOf(entry)));
    assertKept(
      names,
      checker.getExportsOfModule(module).map(({ name }) => name),
    );
  }
});

test('each language still has its entry', () => {
  assertKept(
    released.languages,
    released.languages.filter((tag) => existsSync(sourceOf('./locales/*').replace('*', tag))),
  );
});

for (const [kind, names] of Object.entries(released.manifest)) {
  test(`the manifest still has its ${kind}`, () => {
    const [element] = readJson('custom-elements.json').modules[0].declarations;
    assertKept(
      names,
      element[kind].map(({ name }) => name),
    );
  });
}

test("the manifest still has each other game's names", () => {
  const elements = readJson('custom-elements.json').modules.flatMap(({ declarations }) => declarations);
  for (const [tag, kinds] of RELEASES.flatMap((release) => Object.entries(release.elements ?? {}))) {
    const element = elements.find(({ tagName }) => tagName === tag);
    for (const [kind, names] of Object.entries(kinds)) {
      assertKept(
        names.split(' '),
        element[kind].map(({ name }) => name),
      );
    }
  }
});

test('the manifest describes every attribute', () => {
  const [{ attributes }] = readJson('custom-elements.json').modules[0].declarations;
  assert.deepEqual(
    attributes.filter(({ description }) => !description),
    [],
  );
});

test('each text still has its key and its placeholders', () => {
  assertKept(Object.keys(released.texts), Object.keys(en));
  for (const [key, placeholders] of Object.entries(released.texts)) {
    assertKept(placeholders.match(/\w+/g) ?? [], (en[key].other ?? en[key]).match(/(?<=\{)\w+/g) ?? []);
  }
});
