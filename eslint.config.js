import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What each folder of src may import besides itself. Only `element` may use a package, Lit included. */
const IMPORTS = {
  engine: { code: [] },
  solver: { code: ['engine'] },
  play: { code: ['engine', 'solver'] },
  table: { code: ['engine', 'solver', 'play', 'locales'] },
  element: { code: ['engine', 'solver', 'play', 'table', 'locales'], packages: true },
  locales: { code: [], types: ['engine', 'solver', 'play', 'table'] },
};

function importDirection([folder, { code, types = [], packages }]) {
  const patterns = Object.keys(IMPORTS)
    .filter((other) => other !== folder && !code.includes(other))
    .map((other) => ({
      regex: `^(\\.\\./)+${other}/`,
      allowTypeImports: types.includes(other),
      message: `Imports point one way: ${folder} may not depend on the code of ${other}.`,
    }));
  if (!packages) patterns.push({ regex: '^[^.]', message: 'Only src/element may import a package.' });
  const mainEntry = (depth) => ({
    regex: `^(\\.\\./){${depth + 1},}index\\.js$`,
    message: 'The main entry imports everything else.',
  });
  return [`src/${folder}/*.ts`, `src/${folder}/*/**/*.ts`].map((files, depth) => ({
    files: [files],
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns: [...patterns, mainEntry(depth)] }],
    },
  }));
}

export default defineConfig(
  globalIgnores(['dist', 'coverage']),
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }], 'no-var': 'error', 'prefer-const': 'error' } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    // JSX types can only be extended through a namespace.
    rules: { '@typescript-eslint/no-namespace': ['error', { allowDeclarations: true }] },
  },
  {
    files: ['src/ui/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    // Lit calls a template's listeners with the element as `this`.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  Object.entries(IMPORTS).flatMap(importDirection),
  {
    files: ['**/*.{js,mjs}'],
    ignores: ['demo/**', 'test/{ui,hosts}/**'],
    languageOptions: { globals: globals.nodeBuiltin },
  },
  {
    // Scripts that drive a browser hold functions which run inside it.
    files: [
      '{bench,demo,scripts}/**/*.js',
      'test/{demo,docs,ui,frameworks,hosts,monkey,package,support}/**/*.js',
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
