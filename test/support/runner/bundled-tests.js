import { join } from 'node:path';
import { build } from 'esbuild';
import { PROJECT_ROOT } from '../../../scripts/static-server.js';

async function bundle(file) {
  const { outputFiles } = await build({
    entryPoints: [file],
    outfile: file,
    allowOverwrite: true,
    write: false,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    sourcemap: 'inline',
    sourcesContent: false,
    conditions: ['production'],
    // The test runner serves both. Axe is large, and few tests load it.
    external: ['/__web-dev-server__web-socket.js', 'axe-core'],
    // `sideEffects` in package.json names files of dist, so an import of src/entries/klondike/index.ts would be dropped.
    ignoreAnnotations: true,
  });
  return outputFiles[0].text;
}

/** Each browser asks for the same files. */
const bundles = new Map();

/**
 * Serves each test file, and each `*.script.js` of a host page, as one bundle. Loading a file's hundreds of modules
 * one by one can take longer than its tests.
 */
export const bundledTests = {
  name: 'bundled-tests',
  serve({ path }) {
    if (!/\.(test|script)\.js$/.test(path)) return undefined;
    if (!bundles.has(path)) bundles.set(path, bundle(join(PROJECT_ROOT, path)));
    return bundles.get(path);
  },
};
