// Finds the browsers that tests, the benchmark and screenshots run in.
// `node scripts/find-browser.js chromium firefox webkit` makes sure that those named are installed.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BROWSERS = {
  chromium: {
    title: 'Chrome or Chromium',
    variable: 'CHROME_PATH',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    places: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
    packages: ['chromium', 'fonts-dejavu-core'],
  },
  firefox: {
    title: 'Firefox',
    variable: 'FIREFOX_PATH',
    commands: ['firefox', 'firefox-esr'],
    places: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
    packages: ['firefox-esr', 'fonts-dejavu-core'],
  },
  webkit: {
    title: 'WebKitGTK driver with Xvfb',
    variable: 'WEBKIT_DRIVER_PATH',
    commands: ['WebKitWebDriver'],
    places: [],
    needs: 'Xvfb',
    packages: ['webkit2gtk-driver', 'xvfb', 'fonts-dejavu-core'],
  },
};

export const BROWSER_NAMES = Object.keys(BROWSERS);

const isRoot = process.getuid?.() === 0;

const onPath = (command) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);

function locate({ variable, commands, places, needs }) {
  if (needs && !onPath(needs)) return undefined;
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) throw new Error(`${variable} is ${chosen}, which does not exist.`);
  return chosen || (commands.map(onPath).find(Boolean) ?? places.find(existsSync));
}

function installFromDebian(packages) {
  console.log(`Installing ${packages.join(', ')}…`);
  const options = {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  };
  spawnSync('apt-get', ['update'], options);
  spawnSync('apt-get', ['install', '-y', '--no-install-recommends', ...packages], options);
}

/** The paths of the named browsers. Missing ones are installed where that is possible: as root, with apt. */
export function findBrowsers(names) {
  const browsers = names.map((name) => {
    if (BROWSER_NAMES.includes(name)) return BROWSERS[name];
    throw new Error(`There is no browser "${name}". Choose from ${BROWSER_NAMES.join(', ')}.`);
  });
  const packages = new Set(browsers.flatMap((browser) => (locate(browser) ? [] : browser.packages)));
  if (packages.size > 0 && isRoot && onPath('apt-get')) installFromDebian([...packages]);
  return browsers.map((browser) => {
    const path = locate(browser);
    if (path) return path;
    throw new Error(
      `No ${browser.title} found. Install it (on Debian: sudo apt-get install ` +
        `${browser.packages.join(' ')}) or set ${browser.variable}.`,
    );
  });
}

export const findBrowser = (name = 'chromium') => findBrowsers([name])[0];

/** Options for Puppeteer's `launch`, for `chromium` or `firefox`. */
export function launchOptions(name = 'chromium') {
  const executablePath = findBrowser(name);
  if (name === 'firefox') return { browser: 'firefox', executablePath };
  const args = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];
  // A page that is kept for going back can swallow the touches meant for later ones.
  const features = ['BackForwardCache'];
  // The address bar's pop-ups are web pages, which Chromium loads at every start even when it is headless.
  features.push('WebUIOmniboxPopup', 'WebUIOmniboxAimPopup');
  args.push(`--disable-features=${features.join()}`);
  // Chromium refuses to start as root with its sandbox on.
  return { executablePath, args: isRoot ? [...args, '--no-sandbox'] : args };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(findBrowsers(process.argv.slice(2)).join('\n'));
}
