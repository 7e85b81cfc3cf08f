// The classic scripts. The ES modules and their types come straight from tsc (tsconfig.build.json).
import { readdirSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild from 'rollup-plugin-esbuild';
import { minify } from 'terser';
import { GAMES } from './scripts/games.js';
import { OLDEST_BROWSERS } from './scripts/oldest-browsers.js';

/** The script must render just as the source does, so spaces, empty values and `/>` all stay. */
const minifyOptions = {
  conservativeCollapse: true,
  removeEmptyAttributes: false,
  keepClosingSlash: true,
  minifyCSS: { targets: OLDEST_BROWSERS },
};

/** In this thread, where Terser is warm after the first script. Its Rollup plugin starts a worker for each. */
const terser = (preamble) => ({
  name: 'terser',
  // ASCII reads the same whatever encoding the host page declares.
  renderChunk: (code) =>
    minify(code, { ecma: 2022, sourceMap: true, format: { ascii_only: true, comments: false, preamble } }),
});

/** The scripts share most of their modules, so each module is transformed only once. */
function cached(plugin) {
  const results = new Map();
  return {
    ...plugin,
    transform(code, id) {
      if (!results.has(id)) results.set(id, plugin.transform.call(this, code, id));
      return results.get(id);
    },
  };
}

const transforms = [
  minifyTemplates({ include: 'src/**', failOnError: true, options: { minifyOptions } }),
  esbuild({ target: 'es2022' }),
].map(cached);

const classicScript = (input, output, preamble) => ({
  input,
  output: { format: 'iife', inlineDynamicImports: true, sourcemap: true, ...output },
  plugins: [...transforms, nodeResolve({ exportConditions: ['browser', 'production'] }), terser(preamble)],
});

/** The first line has Chromium compile the script while it downloads, off the main thread. */
const PREAMBLE = '//# allFunctionsCalledOnLoad\n/*! klondike-game MIT; Lit (c) Google LLC, BSD-3-Clause */';

export const gameScripts = Object.entries(GAMES).map(([game, name]) =>
  classicScript(
    `src/entries/${game}/index.ts`,
    {
      file: `dist/${game}-game.min.js`,
      name,
      // A second copy does nothing, and the global is set even when the file is loaded as a module.
      banner: `if (!globalThis.${name}?.Game) (() => {`,
      footer: `globalThis.${name} = ${name}; })();`,
    },
    PREAMBLE,
  ),
);

export const familyScript = classicScript(
  'src/entries/solitaire.ts',
  {
    file: 'dist/solitaire.min.js',
    name: 'games',
    // A game whose own script came first keeps its global, as it does its tag.
    banner: '(() => {',
    footer: 'for (const name in games) if (!globalThis[name]?.Game) globalThis[name] = games[name]; })();',
  },
  PREAMBLE,
);

const localeScripts = readdirSync('src/entries/locales').map((file) =>
  classicScript(`src/entries/locales/${file}`, {
    file: `dist/locales/${file.replace('.ts', '.min.js')}`,
    // A locale only registers itself: whatever its module exports stays off the page's globals.
    name: 'locale',
    banner: '(() => {',
    footer: '})();',
  }),
);

export default [...gameScripts, familyScript, ...localeScripts];
