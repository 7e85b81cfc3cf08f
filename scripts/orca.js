// Presses keys on a real desktop, and prints what the Orca screen reader says to each.
// It needs Debian's orca, xdotool, openbox, xvfb and dbus: `npm run orca -- firefox [tour]`.
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { launchOptions } from './find-browser.js';
import { startStaticServer } from './static-server.js';

const QUIET_MS = 2000;

/** Keys as xdotool names them. A function is run in the page, with the element. */
// prettier-ignore
const TOURS = {
  klondike: [
    'Tab', 'r', 'd', 'Right', '3', 'Return', '4', 'f', '1', 'space', '2', 'space', '3', 'space', 'Up', 'Down', 'u',
    'h', (game) => game.pause(), 'Return',
    (game) => Object.assign(game, { seed: '2', autoMove: 'aces' }), 'd', 'd', 'd', 'u',
    async (game) => {
      const { moves } = await globalThis.Klondike.solve(game.game);
      game.autoMove = 'off';
      game.load({ ...game.toRecord(), moves: [...game.game.moves, ...moves.slice(0, -1)] });
      game.focus();
      setTimeout(() => game.playMove(moves.at(-1)), 1500);
    },
    'Tab', 'Tab', 'Return',
  ],
  screens: [
    'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Return', 'Tab', 'Tab', 'Tab', 'Escape',
    (game) => game.shadowRoot.querySelector('[part=deal]').focus(), 'Return', 'Tab', 'Right', 'Tab', 'Tab', 'Tab', 'Tab',
    'Tab', 'Return', 'Escape',
    (game) => game.showDialog('settings'), 'Tab', 'Right', 'Tab', 'Tab', 'Escape',
    (game) => game.showDialog('stats'), 'Down', 'Down', 'Tab', 'Escape',
    (game) => game.showDialog('help'), 'Tab', 'Right', 'Down', 'Down', 'Escape',
  ],
  spider: ['Tab', '3', 'Return', 'h', 'Up', '1', 'space', '2', 'space', 'd', 'u'],
  pyramid: ['Tab', 'Right', 'Return', 'Right', 'Return', 'h', 'd', 'w', 'r'],
  collection: [
    'Tab', 'Return', 'Tab', 'Tab', 'Tab', 'Escape', 'Tab', 'Return', 'Tab', 'Right', 'Down', 'Down', 'Escape', 'Tab', 'Tab',
    'Return', 'r', 'h',
    async ({ current }) => {
      while (current.challenge.status === 'open') current.playMove((await current.hint()).move);
    },
    'Escape', (collection) => (collection.game = null), 'Tab',
  ],
  golf: ['Tab', 'Right', 'Return', 'h', 'd', '3', 'Return', 'u'],
};

const [browserName, tour = 'klondike'] = process.argv.slice(2);
const tag = { screens: 'klondike-game', collection: 'solitaire-collection' }[tour] ?? `${tour}-game`;

const PAGE = `<!doctype html><html lang="en"><title>Solitaire</title>
  <script src="/dist/solitaire.min.js"></script>
  <h1>Solitaire</h1><${tag} seed="3" style="height: 560px"></${tag}>`;

const folder = mkdtempSync(join(tmpdir(), 'orca-'));
const log = join(folder, 'log');
writeFileSync(log, '');
// With no sound card a voice would hang, so Orca only logs what it says, line by line.
writeFileSync(
  join(folder, 'orca-customizations.py'),
  'from orca import debug, speech\ndebug.debugFile.reconfigure(line_buffering=True)\nspeech.init = lambda: None\n',
);

const utterances = () =>
  [...readFileSync(log, 'utf8').matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?\{/g)].map(([, words]) =>
    words.trim(),
  );

let told = 0;

/** What Orca has said since the last call, once it has fallen silent. */
async function hear() {
  for (let before = -1; before < utterances().length; await sleep(QUIET_MS)) before = utterances().length;
  const news = utterances().slice(told);
  told += news.length;
  return news.filter(Boolean).join(' | ');
}

process.env.GNOME_ACCESSIBILITY = process.env.ACCESSIBILITY_ENABLED = '1';
const programs = [['openbox'], ['orca', '--user-prefs', folder, '--debug-file', log]].map(
  ([name, ...given]) => spawn(name, given, { stdio: 'ignore' }),
);
await hear();

const server = await startStaticServer({
  reply: (path) => (path === '/' ? { headers: { 'content-type': 'text/html' }, body: PAGE } : undefined),
});
const options = launchOptions(browserName);
options.args?.push('--force-renderer-accessibility');
const browser = await puppeteer.launch({ ...options, headless: false, defaultViewport: null });
try {
  const [page] = await browser.pages();
  await page.goto(server.origin);
  await hear();
  // The window opens with the focus in its address bar.
  const middle = await page.$eval('h1', (heading) => {
    const { x, y } = heading.getBoundingClientRect();
    return [
      globalThis.screenX + x + 40,
      globalThis.screenY + globalThis.outerHeight - globalThis.innerHeight + y + 5,
    ];
  });
  execFileSync('xdotool', ['mousemove', ...middle.map(String), 'click', '1']);
  await hear();
  for (const step of TOURS[tour]) {
    if (typeof step === 'string') execFileSync('xdotool', ['key', step]);
    else await page.$eval(tag, step);
    console.log(`${typeof step === 'string' ? step : '(page)'}\n  said: ${await hear()}`);
    const meant = await page.$eval(tag, (element) =>
      (element.current ?? element).shadowRoot.querySelector('.frame > [aria-live]')?.textContent.trim(),
    );
    console.log(`  live: ${meant ?? ''}`);
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
  for (const program of programs) program.kill('SIGKILL');
  rmSync(folder, { recursive: true });
}
