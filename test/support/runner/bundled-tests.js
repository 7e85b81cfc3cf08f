import { join } from 'node:path';
import { build } from 'esbuild';
import { PROJECT_ROOT } from '../../../scripts/static-server.js';

/** Serves each test file as one bundle. So is a host page's `*.script.js`.
 * Loading a file's hundreds of modules one by one can take longer than its tests. */
export const bundledTests = {
  name: 'bundled-tests',
  async serve(context) {
    if (!/\.(test|script)\.js$/.test(context.path)) return undefined;
    const file = join(PROJECT_ROOT, context.path);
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
  },
};
