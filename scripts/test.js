import { exec } from 'node:child_process';
import { parseArgs, promisify } from 'node:util';
import { packOnce } from '../test/package/pack.js';
import { runNodeTests } from '../test/support/runner/node-tests.js';
import { needsBuild, needsPackage, planTests } from '../test/support/runner/plan.js';
import { BROWSER_NAMES, findBrowsers } from './find-browser.js';

const USAGE = `Usage: npm test -- [files or folders] [options]

  --browser <names>  ${BROWSER_NAMES.join(', ')}, a list of them with commas, or all (default: chromium)
                     With all, only the input, layout and host tests run in more than chromium.
  --grep <pattern>   only the tests whose name matches
  --no-build         test the build that is already in dist`;

const OPTIONS = {
  browser: { type: 'string', default: 'chromium' },
  grep: { type: 'string' },
  'no-build': { type: 'boolean' },
  help: { type: 'boolean' },
};

const total = { passed: 0, failed: 0, failures: [], skips: [], log: '' };

function add({ passed = 0, failed = 0, failures = [], skips = [], log = '' }) {
  total.passed += passed;
  total.failed += failed;
  total.failures.push(...failures);
  total.skips.push(...skips);
  total.log += log;
}

const addError = ({ message, stdout = '' }) =>
  add({ failed: 1, failures: [message.split('\n')[0]], log: `${message}\n${stdout}` });

/** Builds as much as the files need, and resolves to whether that worked. */
async function build(files, options) {
  try {
    if (!options['no-build'] && files.some(needsBuild)) {
      await promisify(exec)(`npm run --silent ${files.some(needsPackage) ? 'build' : 'build:script'}`);
    }
    if (files.some(needsPackage)) packOnce();
    return true;
  } catch (error) {
    addError(error);
    return false;
  }
}

/** The tests of the source do not wait for the build. */
async function runUnderNode(files, isBuilt, options) {
  const run = async (some) => some.length > 0 && add(await runNodeTests(some, options));
  await run(files.filter((file) => !needsBuild(file)));
  if (await isBuilt) await run(files.filter(needsBuild));
}

async function runInBrowsers(filesByBrowser, isBuilt, options) {
  if (filesByBrowser.size === 0) return;
  const { runBrowserTests } = await import('../test/support/runner/browser-tests.js');
  if (await isBuilt) (await runBrowserTests(filesByBrowser, options)).forEach(add);
}

async function runTests(paths, options) {
  const { files, browsers, nodeFiles, filesByBrowser, skips } = planTests(paths, options.browser);
  add({ skips });
  findBrowsers([...filesByBrowser.keys()]);
  // For the tests that open tabs of their own.
  process.env.TEST_BROWSERS = browsers.join();
  const isBuilt = build(files, options);
  await Promise.all([
    runUnderNode(nodeFiles, isBuilt, { ...options, isBesideBrowsers: filesByBrowser.size > 0 }).catch(
      addError,
    ),
    runInBrowsers(filesByBrowser, isBuilt, options).catch(addError),
  ]);
  if (total.passed + total.failed === 0) throw new Error('No test ran.');
}

// Leaving through `exit` lets the launchers close their browsers.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

try {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) {
    console.log(USAGE);
    process.exit();
  }
  await runTests(positionals.length > 0 ? positionals : ['test'], values);
} catch (error) {
  addError(error);
}

// Skips and failures come last, because the end may be all that is kept of a long log.
const lines = [
  total.log,
  ...total.skips.toSorted().map((skip) => `Skipped: ${skip}`),
  ...total.failures.map((failure) => `Failed: ${failure}`),
  `${total.passed} passed, ${total.failed} failed`,
];
process.stdout.write(`${lines.join('\n')}\n`, () => process.exit(total.failed > 0 ? 1 : 0));
