// The classic scripts and dist/web. The modules for npm and their types come straight from tsc (tsconfig.build.json).
// The package leaves out the source maps, so they are `hidden`: no script names its map.
import { cpSync, readdirSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild from 'rollup-plugin-esbuild';
import { minify } from 'terser';
import { GAMES } from './scripts/games.js';
import { OLDEST_BROWSERS } from './scripts/oldest-browsers.js';
import { webApp } from './scripts/web-app.js';
import { webChunks } from './scripts/web-chunks.js';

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
  renderChunk(code, _, { format }) {
    const module = format === 'es';
    // A classic script is read in the host page's encoding, and ASCII reads the same in all. A module is always UTF-8.
    return minify(code, {
      ecma: 2022,
      module,
      sourceMap: true,
      format: { ascii_only: !module, comments: false, preamble },
    });
  },
});

/** The scripts share most of their modules, so each is transformed only once. */
function cached(plugin) {
  const results = new Map();
  return {
    ...plugin,
    transform(code, id) {
      const key = id + code;
      if (!results.has(key)) results.set(key, plugin.transform.call(this, code, id));
      return results.get(key);
    },
  };
}

const transforms = [
  minifyTemplates({ include: 'src/**', failOnError: true, options: { minifyOptions } }),
  esbuild({ target: 'es2022' }),
].map(cached);

const resolvePackages = () => nodeResolve({ exportConditions: ['browser', 'production'] });

/** A classic script fetches nothing and holds only English. The other languages are scripts of their own. */
const withoutLanguages = {
  name: 'without-languages',
  load: (id) => (/locales[\\/]built-in\.ts$/.test(id) ? 'export const LANGUAGES = {};' : null),
};

const classicScript = (input, output, preamble) => ({
  input,
  output: { format: 'iife', inlineDynamicImports: true, sourcemap: 'hidden', ...output },
  plugins: [withoutLanguages, ...transforms, resolvePackages(), terser(preamble)],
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

const webModules = {
  input: {
    ...Object.fromEntries(
      Object.keys(GAMES).map((game, index) => [`${game}-game`, gameScripts[index].input]),
    ),
    'solitaire-collection': 'src/entries/collection/index.ts',
  },
  preserveEntrySignatures: 'strict',
  output: { dir: 'dist/web', format: 'es', sourcemap: 'hidden' },
  plugins: [webChunks(), ...transforms, resolvePackages(), terser(PREAMBLE)],
};

/** embed.html imports a game's module from beside it at run time, so its script holds no game. */
const embedPage = {
  input: 'src/embed/main.ts',
  output: { file: 'dist/web/embed.js', format: 'iife' },
  plugins: [
    ...transforms,
    terser(),
    {
      name: 'embed-page',
      writeBundle: () =>
        ['embed.html', 'embed.css'].forEach((file) => cpSync(`src/embed/${file}`, `dist/web/${file}`)),
    },
  ],
};

const appPage = {
  input: 'src/app/main.ts',
  output: { file: 'dist/web/app.js', format: 'iife' },
  plugins: [...transforms, terser(), webApp('dist/web')],
};

export default [...gameScripts, familyScript, ...localeScripts, webModules, embedPage, appPage];
