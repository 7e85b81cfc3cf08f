// The classic scripts. The ES modules and their types come straight from tsc (tsconfig.build.json).
import { readdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transform } from 'esbuild';
import { compress } from './scripts/compress.js';
import { shortenClasses } from './scripts/internal-classes.js';
import { shortNames } from './scripts/internal-names.js';
import { minifyTemplates } from './scripts/minify-templates.js';

const mangleCache = shortNames();
const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join('|')})$`);

const stripTypes = {
  name: 'strip-types',
  resolveId(source, importer) {
    const isOurs = importer?.endsWith('.ts') && source.startsWith('.');
    return isOurs ? resolve(dirname(importer), source.replace(/\.js$/, '.ts')) : null;
  },
  async transform(source, id) {
    if (!id.endsWith('.ts')) return null;
    const { code } = await transform(source, {
      loader: 'ts',
      target: 'es2022',
      sourcefile: id,
      mangleProps,
      mangleCache,
    });
    return code;
  },
};

/** Gzip looks back only 32 kB, so the order of modules matters. This one was found by trial. */
const FIRST = `element/chrome/icons element/art/courts element/styles/index locales/registry solver/steps
  solver/search locales/translator engine/illegal-move solver/plans table/speech engine/dead-end play/autoplay
  solver/slices engine/index element/attributes play/session play/link element/shared-storage
  element/keyboard element/chrome/status element/chrome/help`.split(/\s+/);

const likeWithLike = {
  name: 'like-with-like',
  transform: (source, id) =>
    id === resolve('src/index.ts') ? FIRST.map((path) => `import './${path}.js';`).join('') + source : null,
};

/** The script's copy of Lit is its own: it takes no polyfill from the page, and leaves no version on it. */
const privateLit = {
  name: 'private-lit',
  transform: (source, id) =>
    id.includes('node_modules')
      ? source.replace(
          /\w+\.(ShadyCSS|\w+(Polyfill|Hydrate)Support)\b|\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/g,
          '(void 0)',
        )
      : null,
};

const classicScript = (input, output, preamble) => ({
  input,
  output: { format: 'iife', generatedCode: { preset: 'es2015', symbols: false }, ...output },
  plugins: [
    stripTypes,
    likeWithLike,
    privateLit,
    nodeResolve({ exportConditions: ['browser', 'production'] }),
    minifyTemplates(),
    shortenClasses(),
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
  // The first line has Chromium compile the script while it downloads, off the main thread.
  '//# allFunctionsCalledOnLoad\n/*! klondike-game MIT; Lit (c) Google LLC, BSD-3-Clause */',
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
