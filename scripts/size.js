// `npm run size -- [game]`: prints the gzipped size of each script and of dist/web, and where one game's bytes go.
// Fails above an alarm.
import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { familyScript, gameScripts } from '../rollup.config.mjs';
import { GAMES } from './games.js';
import { filesAtStart, gzippedSize } from './web-files.js';

/** Not a budget: it is there so that nobody adds a large library without noticing. */
const ALARM = 146_000;
const FAMILY_ALARM = 196_000;
const WEB_ALARM = 112_000;

const gzipped = (code) => gzipSync(code).length;
const bytes = (count) => `${Math.round(count).toLocaleString('en')} B`;
const folderOf = (source) => (source.includes('node_modules') ? 'Lit' : dirname(source).replace('../', ''));

/** The minified code of each source folder, as the source map tells it. */
function codeByFolder(code, map) {
  const folders = new Map();
  for (const [line, text] of code.split('\n').entries()) {
    for (const [column, character] of [...text].entries()) {
      const { originalSource } = map.findEntry(line, column);
      const folder = originalSource && folderOf(originalSource);
      if (folder) folders.set(folder, (folders.get(folder) ?? '') + character);
    }
  }
  return [...folders];
}

function printFolders(code, map) {
  // Gzip shares text between folders, so each is weighed alone and then scaled to the real total.
  const weights = codeByFolder(code, map).map(([folder, text]) => [folder, gzipped(text)]);
  const scale = gzipped(code) / weights.reduce((sum, [, weight]) => sum + weight, 0);
  for (const [folder, weight] of weights.sort((a, b) => b[1] - a[1])) {
    console.log(`${folder.padEnd(34)}about ${bytes(weight * scale).padStart(8)}`);
  }
}

function checkAlarm(total, alarm) {
  if (total <= alarm) return;
  console.error(`That is ${bytes(total - alarm)} over the alarm at ${bytes(alarm)}.`);
  process.exitCode = 1;
}

const [detailed = 'klondike'] = process.argv.slice(2);

for (const script of [...gameScripts, familyScript]) {
  const { file } = script.output;
  const code = readFileSync(file, 'utf8');
  const total = gzipped(code);
  const alarm = script === familyScript ? FAMILY_ALARM : ALARM;
  if (file.startsWith(`dist/${detailed}`)) {
    printFolders(code, new SourceMap(JSON.parse(readFileSync(`${file}.map`, 'utf8'))));
  }
  console.log(`${file}: ${bytes(total)} gzipped, ${bytes(code.length)} minified`);
  checkAlarm(total, alarm);
}

console.log();
for (const game of Object.keys(GAMES)) {
  const files = filesAtStart(game);
  const total = gzippedSize(files);
  const added = gzippedSize(files.filter((file) => !filesAtStart('klondike').includes(file)));
  const beside = added ? `, ${bytes(added)} beside Klondike` : '';
  console.log(`${files[0].slice(1)}: ${bytes(total)} gzipped in ${files.length} files at the start${beside}`);
  checkAlarm(total, WEB_ALARM);
}
const collection = filesAtStart('collection');
console.log(`${collection[0].slice(1)}: ${bytes(gzippedSize(collection))} gzipped for the home screen`);
for (const file of readdirSync('dist/web/chunks').filter((name) => name.endsWith('.js'))) {
  console.log(`  ${file.padEnd(36)}${bytes(gzippedSize([`dist/web/chunks/${file}`])).padStart(10)}`);
}
