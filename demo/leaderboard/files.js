import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { GAMES } from './games.js';

const TYPES = { '.css': 'text/css', '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

/** A fixed list, so that no path which a visitor sends ever reaches the disk. */
const FILES = new Map([
  ...readdirSync(new URL('page', import.meta.url)).map((name) => [`/${name}`, `page/${name}`]),
  ['/', 'page/index.html'],
  ['/icon.svg', '../icon.svg'],
  // Readers have shared links to these, from when each game had a page of its own.
  ...GAMES.map(({ name }) => [`/${name}`, 'page/index.html']),
  ['/solitaire.min.js', '../../dist/solitaire.min.js'],
]);

/** Undefined for a path that is not one of the page's files. */
export async function fileReply(path) {
  const file = FILES.get(path);
  if (!file) return undefined;
  return {
    status: 200,
    headers: { 'content-type': `${TYPES[extname(file)]}; charset=utf-8`, 'cache-control': 'no-cache' },
    body: await readFile(new URL(file, import.meta.url)),
  };
}
