// Collects the names of the public API, and reads and writes their snapshot.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { en as collectionTexts } from '../../src/collection/locales/en.js';
import { en as sharedTexts } from '../../src/locales/en.js';
import { GAME_TEXTS } from '../locales/english.js';

const SNAPSHOT = 'test/data/public-api.txt';
const MANIFEST_KINDS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssStates', 'cssProperties'];

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

const elements = () => readJson('custom-elements.json').modules.flatMap(({ declarations }) => declarations);

/** The games in the manifest. */
export const manifestElements = () => elements().filter(({ tagName }) => tagName.endsWith('-game'));

/** The values and types that each entry of the package exports. */
function exportSections() {
  const sources = Object.entries(readJson('package.json').exports)
    .filter(([entry, target]) => target.types && !entry.includes('*'))
    .map(([entry, target]) => [entry, target.default.replace('./dist/', 'src/').replace(/\.js$/, '.ts')]);
  const program = ts.createProgram(
    sources.map(([, source]) => source),
    { noLib: true, types: [] },
  );
  const checker = program.getTypeChecker();
  return sources.map(([entry, source]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(source));
    return [`exports of ${entry}`, checker.getExportsOfModule(module).map(({ name }) => name)];
  });
}

/** A name that all elements have is listed once, with `<game>` in place of the game's name. */
function manifestSections(kind) {
  const lists = manifestElements().map((element) => {
    const game = element.tagName.replace(/-game$/, '');
    return [element.tagName, element[kind].map(({ name }) => name.replace(`${game}-`, '<game>-'))];
  });
  const common = lists[0][1].filter((name) => lists.every(([, names]) => names.includes(name)));
  return [
    [`${kind} of every element`, common],
    ...lists.map(([tag, names]) => [`${kind} of ${tag}`, names.filter((name) => !common.includes(name))]),
  ];
}

function collectionSections() {
  const collection = elements().find(({ tagName }) => tagName === 'solitaire-collection');
  return MANIFEST_KINDS.filter((kind) => collection[kind]).map((kind) => [
    `${kind} of solitaire-collection`,
    collection[kind].map(({ name }) => name),
  ]);
}

/** Each key is followed by its placeholders, as in `say.column{card}{number}`. */
const textKeys = (texts) =>
  Object.entries(texts).map(([key, text]) => {
    const placeholders = new Set((text.other ?? text).match(/\{\w+\}/g));
    return key + [...placeholders].sort().join('');
  });

/** The API as a list of `[heading, names]` pairs. */
export const currentApi = () => [
  ...exportSections(),
  ...MANIFEST_KINDS.flatMap(manifestSections),
  ...collectionSections(),
  ['languages', readdirSync('src/entries/locales').map((file) => file.replace(/\.ts$/, ''))],
  ['texts of every game', textKeys(sharedTexts)],
  ...Object.entries(GAME_TEXTS).map(([game, texts]) => [`texts of ${game}`, textKeys(texts)]),
  ['texts of the collection', textKeys(collectionTexts)],
];

export function writeSnapshot() {
  const wrap = (text) => text.replace(/(.{1,110})(?: |$)/g, '$1\n');
  const sections = currentApi().map(
    ([heading, names]) => `# ${heading}\n${wrap(names.toSorted().join(' '))}`,
  );
  writeFileSync(SNAPSHOT, sections.join('\n'));
}

export const readSnapshot = () =>
  readFileSync(SNAPSHOT, 'utf8')
    .split(/^# /m)
    .slice(1)
    .map((section) => {
      const [heading, ...lines] = section.split(/\r?\n/);
      return [heading, lines.join(' ').match(/\S+/g) ?? []];
    });
