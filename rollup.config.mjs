// The classic scripts. The ES modules and their types come straight from tsc (tsconfig.build.json).
import { readdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transform } from 'esbuild';
import { minify } from 'terser';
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

const compress = (preamble) => ({
  name: 'compress',
  async renderChunk(source) {
    const { code } = await minify(source, {
      ecma: 2022,
      compress: { passes: 3 },
      // ASCII reads the same whatever encoding the host page declares.
      format: { ascii_only: true, comments: false, preamble },
    });
    return code;
  },
});

const classicScript = (input, output, preamble) => ({
  input,
  output: { format: 'iife', generatedCode: { preset: 'es2015', symbols: false }, ...output },
  plugins: [
    stripTypes,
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
