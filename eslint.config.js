import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { GAMES } from './scripts/games.js';

/**
 * What each room of src may import besides itself. Types may come from any shared room, as
 * src/variant.ts names them all. Only `ui` may use a package.
 */
const SHARED = {
  core: [],
  locales: [],
  session: ['core'],
  table: ['core'],
  ui: ['core', 'locales', 'session', 'table'],
  kit: ['core', 'locales', 'session', 'table', 'ui'],
};

const restrict = (files, patterns) => ({
  files: [files].flat(),
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

const room = (name, more) => ({
  regex: `^(\\.\\.?/)+${name}/`,
  message: `${name} is out of bounds from here.`,
  ...more,
});
const NO_PACKAGE = { regex: '^[^.]', message: 'Only src/ui may import a package.' };
const NO_GAME = {
  regex: '(^|/)(games|entries|collection)/',
  message: 'Shared code imports no game, and not the collection.',
};

const sharedRoom = ([name, allowed]) =>
  restrict(`src/${name}/**/*.ts`, [
    NO_GAME,
    ...(name === 'ui' ? [] : [NO_PACKAGE]),
    ...Object.keys(SHARED)
      .filter((other) => other !== name && !allowed.includes(other))
      .map((other) =>
        room(other, { allowTypeImports: name !== 'core' && other !== 'ui' && other !== 'kit' }),
      ),
  ]);

function gameFolder(game) {
  const others = Object.keys(GAMES)
    .filter((other) => other !== game)
    .map((other) => ({
      regex: `/${other}/`,
      message: 'No game imports another.',
    }));
  const withoutDom = [...others, NO_PACKAGE, room('ui'), room('kit')];
  return [
    restrict(`src/games/${game}/**/*.ts`, withoutDom),
    restrict(`src/games/${game}/{engine,solver}/*.ts`, [
      ...withoutDom,
      ...['session', 'table', 'locales'].map((name) => room(name)),
    ]),
    restrict(`src/games/${game}/definition.ts`, [...others, NO_PACKAGE, room('ui')]),
  ];
}

export default defineConfig(
  globalIgnores(['dist', 'coverage', '.cache', 'src/entries']),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-var': 'error',
      'prefer-const': 'error',
      'object-shorthand': 'error',
    },
  },
  {
    files: ['{src,demo}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  {
    files: ['src/{ui,collection}/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    // Lit calls a template's listeners with the element as `this`.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  restrict('src/variant.ts', [NO_GAME]),
  restrict('src/collection/**/*.ts', [NO_GAME]),
  Object.entries(SHARED).map(sharedRoom),
  [...Object.keys(GAMES), 'shared'].flatMap(gameFolder),
  {
    files: ['**/*.{js,mjs}'],
    ignores: ['demo/**', 'test/{ui,hosts}/**'],
    languageOptions: { globals: globals.nodeBuiltin },
  },
  {
    // Scripts that drive a browser hold functions which run inside it.
    files: [
      '{bench,demo,scripts}/**/*.js',
      'test/{app,demo,docs,tabs,ui,frames,frameworks,hosts,monkey,package,support}/**/*.js',
    ],
    languageOptions: { globals: { ...globals.browser, Klondike: 'readonly' } },
  },
  {
    files: ['test/{ui,hosts}/**/*.js', 'test/support/*.js'],
    languageOptions: { globals: globals.mocha },
  },
  {
    files: ['test/**/*.js'],
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'only', message: 'It hides the other tests: use --grep.' },
      ],
    },
  },
);
