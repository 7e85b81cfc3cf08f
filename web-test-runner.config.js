// `npm test` adds the browsers, the files and a free port: see scripts/test.js.
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { PROJECT_ROOT } from './scripts/static-server.js';
import { bundledTests } from './test/support/runner/bundled-tests.js';
import { hostPages } from './test/support/runner/host-pages.js';
import { inputCommands } from './test/support/runner/input-commands.js';

const pages = hostPages();

export default {
  rootDir: PROJECT_ROOT,
  // The runner listens on every interface when this is exactly `localhost` or `127.0.0.1`.
  hostname: 'LOCALHOST',
  // A page in the background gets no animation frames and no input.
  concurrency: 1,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  middleware: [pages.middleware],
  plugins: [bundledTests, esbuildPlugin({ ts: true, target: 'esnext' }), inputCommands(), pages.plugin],
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 20_000 } },
  testRunnerHtml: (framework) => `<!doctype html>
    <html lang="en">
      <head><meta charset="utf-8" /><title>Tests</title><link rel="icon" href="data:," /></head>
      <body>
        <script type="module" src="/test/support/runner/readable-failures.js"></script>
        <script type="module" src="${framework}"></script>
      </body>
    </html>`,
};
