// `npm run entries`: writes src/entries and the exports of package.json, from the list of games and their options.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as templates from './entry-templates.js';
import { GAMES } from './games.js';
import { allComponents, collectionComponent, gameComponent } from './react-templates.js';

const LANGUAGES = readdirSync('src/locales').flatMap((file) => /^(?!en)[a-z]{2}(?=\.ts$)/.exec(file) ?? []);

const games = await Promise.all(
  Object.entries(GAMES).map(async ([name, title]) => {
    const { options } = await import(`../src/games/${name}/options.ts`);
    const solver = await import(`../src/games/${name}/solver/index.ts`);
    return { name, title, optionNames: Object.keys(options), solverNames: Object.keys(solver) };
  }),
);

const collection = await import('../src/collection/attributes.ts');

const files = [
  ...games.flatMap((game) => [
    [`${game.name}/element`, templates.element(game)],
    [`${game.name}/index`, templates.main(game)],
    [`${game.name}/react`, gameComponent(game)],
  ]),
  ['collection/element', templates.collectionElement(Object.keys(collection.options))],
  ['collection/index', templates.collectionMain()],
  ['collection/react', collectionComponent(games)],
  ...LANGUAGES.map((language) => [`locales/${language}`, templates.locale(language, games)]),
  ['solitaire', templates.allGames(games)],
  ['jsx', templates.jsx(games)],
  ['svelte', templates.svelte(games)],
  ['react', allComponents(games)],
  ['titles', `\nexport const GAME_TITLES = ${JSON.stringify(GAMES)};\n`],
];

for (const [name, code] of files) {
  const path = `src/entries/${name}.ts`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `// Written by scripts/entries.js. Do not edit.${code}`);
}

const moduleAt = (path) => ({ types: `./dist/${path}.d.ts`, default: `./dist/${path}.js` });

function exportsOf({ name }) {
  const entry = name === 'klondike' ? '.' : `./${name}`;
  return [
    [entry, moduleAt(`entries/${name}/index`)],
    [`${entry}/element`, moduleAt(`entries/${name}/element`)],
    [`${entry}/engine`, moduleAt(`games/${name}/engine/index`)],
    [`${entry}/solver`, moduleAt(`games/${name}/solver/index`)],
  ];
}

const before = readFileSync('package.json', 'utf8');
const exports = {
  ...Object.fromEntries(games.flatMap(exportsOf)),
  './collection': moduleAt('entries/collection/index'),
  './collection/element': moduleAt('entries/collection/element'),
  './kit': moduleAt('kit/index'),
  './jsx': moduleAt('entries/jsx'),
  './react': moduleAt('entries/react'),
  './svelte': moduleAt('entries/svelte'),
  './locales/*': moduleAt('entries/locales/*'),
  './dist/*.min.js': './dist/*.min.js',
  './custom-elements.json': './custom-elements.json',
  './package.json': './package.json',
};
const after = `${JSON.stringify({ ...JSON.parse(before), exports }, null, 2)}\n`;
if (after !== before) writeFileSync('package.json', after);
