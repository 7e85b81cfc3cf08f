// The classic scripts. The ES modules and their types come straight from tsc (tsconfig.build.json).
import { readdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transform } from 'esbuild';
import { minify as oxc } from 'oxc-minify';
import { minify as terser } from 'terser';
import { INTERNAL_NAMES } from './scripts/internal-names.js';
import { minifyTemplates } from './scripts/minify-templates.js';

const stripTypes = {
  name: 'strip-types',
  resolveId(source, importer) {
    const isOurs = importer?.endsWith('.ts') && source.startsWith('.');
    return isOurs ? resolve(dirname(importer), source.replace(/\.js$/, '.ts')) : null;
  },
  async transform(source, id) {
    if (!id.endsWith('.ts')) return null;
    const { code } = await transform(source, { loader: 'ts', target: 'es2022', sourcefile: id });
    return code;
  },
};

/** Lit's own private names, but for those ending in `$`, by which its copies know each other's values. */
const SHORTENED = new RegExp(`${INTERNAL_NAMES.source}|^_\\$\\w+$`);

/** The style sheets' own custom properties, which no page can set. */
function shortenCustomProperties(code) {
  const own = [...new Set(code.match(/--(?!klondike)[a-z][a-z-]+(?=:)/g))];
  return code.replace(/--[a-z][a-z-]+/g, (name) => (own.includes(name) ? `--${own.indexOf(name)}` : name));
}

/** Terser shortens property names, and Oxc finds another kilobyte after it. */
const compress = (preamble) => ({
  name: 'compress',
  async renderChunk(source, { fileName }) {
    const mangle = { properties: { regex: SHORTENED, builtins: true } };
    const first = await terser(source, { ecma: 2022, compress: { passes: 2 }, mangle });
    const second = await oxc(fileName, first.code, { compress: { target: 'es2022' } });
    if (second.errors.length > 0) throw new Error(second.errors[0].message);
    // ASCII reads the same whatever encoding the host page declares.
    const format = { ascii_only: true, comments: false, preamble };
    const { code } = await terser(second.code, { ecma: 2022, compress: false, mangle: false, format });
    return shortenCustomProperties(code);
  },
});

/** Gzip looks back only 32 kB, so text of one kind is kept together. */
const FIRST = [
  'lit',
  './element/styles/index.js',
  './locales/en.js',
  './engine/index.js',
  './solver/index.js',
  './play/director.js',
  './play/session.js',
];

const likeWithLike = {
  name: 'like-with-like',
  transform: (source, id) =>
    id === resolve('src/index.ts') ? FIRST.map((path) => `import '${path}';`).join('') + source : null,
};

const classicScript = (input, output, preamble) => ({
  input,
  output: { format: 'iife', generatedCode: { preset: 'es2015', symbols: false }, ...output },
  plugins: [
    stripTypes,
    likeWithLike,
    nodeResolve({ exportConditions: ['browser', 'production'] }),
    minifyTemplates(),
    compress(preamble),
  ],
});

export const mainScript = classicScript(
  'src/index.ts',
  {
    file: 'dist/klondike-game.min.js',
    name: 'Klondike',
    // A second copy does nothing, and the global is set even when the file is loaded as a module.
    banner: 'if (!globalThis.Klondike?.Game) (() => {',
    footer: 'globalThis.Klondike = Klondike; })();',
  },
  '/*! klondike-game, MIT. Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause. */',
);

const localeScripts = readdirSync('src/locales')
  .filter((file) => /^[a-z]{2}\.ts$/.test(file) && file !== 'en.ts')
  .map((file) =>
    classicScript(`src/locales/${file}`, {
      file: `dist/locales/${file.replace('.ts', '.min.js')}`,
      // A locale only registers itself: whatever its module exports stays off the page's globals.
      name: 'locale',
      banner: '(() => {',
      footer: '})();',
    }),
  );

export default [mainScript, ...localeScripts];
