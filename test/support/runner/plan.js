// Decides what each test file needs, and where it runs.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { BROWSER_NAMES } from '../../../scripts/find-browser.js';

const isIn = (file, ...folders) => folders.some((folder) => file.startsWith(join('test', folder, sep)));

const runsInBrowser = (file) => isIn(file, 'ui', 'hosts', 'support');

/** These test what engines do differently. The other browser tests would show the same in each engine. */
const runsInEveryEngine = (file) => isIn(file, 'ui/input', 'ui/layout', 'hosts', 'support');

/** Real input in the five games beside Klondike. WebKit's driver has no touch, and is too slow for whole games. */
const runsInFirefoxToo = (file) => file === join('test', 'ui', 'family', 'wins.test.js');

const mirrorsSource = (file) => existsSync(join('src', file.split(sep)[1]));

export const needsBuild = (file) =>
  isIn(file, 'ui/family', 'app') || !(mirrorsSource(file) || isIn(file, 'support'));

/** These need the modules and the manifest too. The classic scripts are enough for the others. */
export const needsPackage = (file) => isIn(file, 'package', 'frameworks');

function testFiles(path) {
  const files = statSync(path).isDirectory()
    ? readdirSync(path, { recursive: true }).map((file) => join(path, file))
    : [path];
  const tests = files.filter((file) => file.endsWith('.test.js') && !file.includes(`node_modules${sep}`));
  if (tests.length === 0) throw new Error(`There is no *.test.js in ${path}.`);
  return tests.map((file) => relative('.', file)).sort();
}

/** Takes the command's paths and its `--browser`. `skips` says which files a browser does not get. */
export function planTests(paths, browser) {
  const files = [...new Set(paths.flatMap(testFiles))];
  const browsers = browser === 'all' ? BROWSER_NAMES : browser.split(',');
  const browserFiles = files.filter(runsInBrowser);
  const chromiumOnly = browser === 'all' ? browserFiles.filter((file) => !runsInEveryEngine(file)) : [];
  const filesFor = (name) =>
    browserFiles.filter(
      (file) =>
        name === 'chromium' || !chromiumOnly.includes(file) || (name === 'firefox' && runsInFirefoxToo(file)),
    );

  const skips = [];
  if (chromiumOnly.length > 0) {
    skips.push(
      `${chromiumOnly.length} files of test/ui in WebKit, and most of them in Firefox, to keep the run short`,
    );
  }
  if (browsers.includes('webkit') && files.some((file) => isIn(file, 'tabs'))) {
    skips.push('test/tabs in WebKit: its driver cannot open a second tab');
  }
  return {
    files,
    browsers,
    nodeFiles: files.filter((file) => !runsInBrowser(file)),
    filesByBrowser: new Map(
      browsers.map((name) => [name, filesFor(name)]).filter(([, list]) => list.length > 0),
    ),
    skips,
  };
}
