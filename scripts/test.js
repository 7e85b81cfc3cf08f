import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { packOnce } from '../test/package/pack.js';
import { runBeside } from '../test/support/runner/beside.js';
import { runNodeTests } from '../test/support/runner/node-tests.js';
import { BROWSER_NAMES, findBrowsers } from './find-browser.js';

const USAGE = `Usage: npm test -- [files or folders] [options]

  --browser <names>  ${BROWSER_NAMES.join(', ')}, a list of them with commas, or all (default: chromium)
                     With all, only the input, layout and host tests run in more than chromium.
  --grep <pattern>   only the tests whose name matches
  --no-build         test the script that is already in dist`;

const OPTIONS = {
  browser: { type: 'string', default: 'chromium' },
  grep: { type: 'string' },
  'no-build': { type: 'boolean' },
  help: { type: 'boolean' },
};

/** What engines do differently. The other browser tests would show the same in each. */
const IN_EVERY_ENGINE = ['test/ui/input', 'test/ui/layout', 'test/hosts', 'test/support'];

/** WebKit, with no GPU, takes minutes over these. `--browser webkit` still runs them. */
const TOO_SLOW_IN_WEBKIT = [
  'hosts/built-script',
  'hosts/layout',
  'hosts/lifetime',
  'hosts/strict-pages',
  'ui/input/mouse',
].map((name) => join('test', `${name}.test.js`));

const folderOf = (file) => file.split(sep)[1];
const runsInBrowser = (file) => ['ui', 'hosts', 'support'].includes(folderOf(file));
const installsPackage = (file) => folderOf(file) === 'frameworks' || basename(file) === 'tarball.test.js';

const testsSource = (file) =>
  existsSync(join('src', folderOf(file))) && !file.startsWith(join('test', 'ui', 'family', sep));

/** The package tests build a copy, and support tests itself. */
const needsScript = (file) =>
  !['package', 'frameworks', 'support'].includes(folderOf(file)) && !testsSource(file);

function browsersFor(file, asked) {
  if (asked !== 'all') return asked.split(',');
  if (TOO_SLOW_IN_WEBKIT.includes(file)) return BROWSER_NAMES.filter((name) => name !== 'webkit');
  return IN_EVERY_ENGINE.some((folder) => file.startsWith(join(folder, sep))) ? BROWSER_NAMES : ['chromium'];
}

/** A map from the name of each browser that is needed to its files. */
function byBrowser(files, asked) {
  const plan = new Map();
  for (const file of files) {
    for (const name of browsersFor(file, asked)) plan.set(name, [...(plan.get(name) ?? []), file]);
  }
  return plan;
}

function testFiles(path) {
  const files = statSync(path).isDirectory()
    ? readdirSync(path, { recursive: true }).map((file) => join(path, file))
    : [path];
  const tests = files.filter((file) => file.endsWith('.test.js') && !file.includes(`node_modules${sep}`));
  if (tests.length === 0) throw new Error(`There is no *.test.js in ${path}.`);
  return tests.map((file) => relative('.', file)).sort();
}

function* runUnderNode(files, options) {
  const [packageFiles, otherFiles] = [
    files.filter(installsPackage),
    files.filter((file) => !installsPackage(file)),
  ];
  // For the tests that open tabs of their own.
  process.env.TEST_BROWSERS = options.browser === 'all' ? BROWSER_NAMES.join() : options.browser;
  if (otherFiles.length > 0) yield runNodeTests(otherFiles, options);
  // Last, so that a failure to pack hides no other result.
  if (packageFiles.length > 0) {
    process.stdout.write('Packing the package…\n');
    packOnce();
    yield runNodeTests(packageFiles, options);
  }
}

/**
 * Two browsers run at a time, and then the last. So that no core is idle, the package's files run beside
 * the former, and the other files for Node beside the latter.
 */
async function* runInBrowsers(plan, nodeFiles, options) {
  const { runBrowserTests } = await import('../test/support/runner/browser-tests.js');
  const beside = (files) =>
    files.length > 0 && runBeside([...files, '--no-build', '--browser', options.browser]);
  const entries = [...plan];
  const early = entries.length > 1 ? nodeFiles.filter(installsPackage) : [];
  const finishEarly = beside(early);
  if (entries.length > 1) yield* await runBrowserTests(new Map(entries.slice(0, -1)), options);
  const finishLate = beside(nodeFiles.filter((file) => !early.includes(file)));
  yield* await runBrowserTests(new Map(entries.slice(-1)), options);
  for (const finish of [finishLate, finishEarly]) if (finish) yield finish();
}

async function* runTests(paths, options) {
  const files = [...new Set(paths.flatMap(testFiles))];
  const nodeFiles = files.filter((file) => !runsInBrowser(file));
  const plan = byBrowser(files.filter(runsInBrowser), options.browser);

  if (plan.size > 0) findBrowsers([...plan.keys()]);
  if (!options['no-build'] && files.some(needsScript)) {
    const { status } = spawnSync('npm run --silent build:script', { shell: true, stdio: 'inherit' });
    if (status !== 0) throw new Error('The script could not be built.');
  }
  // A pattern may well match nothing under Node, which a second command would take for a failure.
  const isBeside = plan.size > 0 && !options.grep;
  if (!isBeside) yield* runUnderNode(nodeFiles, options);
  if (plan.size > 0) yield* runInBrowsers(plan, isBeside ? nodeFiles : [], options);
}

// Leaving through `exit` lets the launchers close their browsers.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const total = { passed: 0, failed: 0, remarks: [] };
try {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) {
    console.log(USAGE);
    process.exit();
  }
  for await (const tally of runTests(positionals.length > 0 ? positionals : ['test'], values)) {
    total.passed += tally.passed;
    total.failed += tally.failed;
    total.remarks.push(...(tally.remarks ?? []));
  }
  if (total.passed + total.failed === 0) throw new Error('No test ran.');
} catch (error) {
  // Not the console, which the browser runner holds back while it is running.
  process.stderr.write(`${error.message}\n`);
  total.failed++;
}

// Said again at the end, which may be all that is kept of a long log.
for (const remark of total.remarks) process.stdout.write(`! ${remark}\n`);
process.stdout.write(`\n${total.passed} passed, ${total.failed} failed\n`, () =>
  process.exit(total.failed > 0 ? 1 : 0),
);
