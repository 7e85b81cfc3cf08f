// Reads the files of dist/web as a browser would fetch them.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PROJECT_ROOT } from './static-server.js';

export const webEntryOf = (game) =>
  `/dist/web/${game === 'collection' ? 'solitaire-collection' : `${game}-game`}.js`;

/** The files that a site serves from the folder, as addresses relative to it. Source maps are left out. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => !file.endsWith('.map') && statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'))
    .sort();

const read = (path) => readFileSync(join(PROJECT_ROOT, path));

export const gzippedSize = (paths) => paths.reduce((sum, path) => sum + gzipSync(read(path)).length, 0);

/** The files that a game needs at the start. Its entry names them all, so that they are fetched side by side. */
export function filesAtStart(game) {
  const entry = webEntryOf(game);
  const imports = String(read(entry)).matchAll(/"(\.\/chunks\/[^"]+)"/g);
  return [entry, ...new Set([...imports].map(([, file]) => posix.join(entry, '..', file)))];
}
