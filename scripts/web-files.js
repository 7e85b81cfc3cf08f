// Reads the files of dist/web as a browser would fetch them.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PROJECT_ROOT } from './static-server.js';

export const webEntryOf = (game) =>
  `/dist/web/${game === 'collection' ? 'solitaire-collection' : `${game}-game`}.js`;

const read = (path) => readFileSync(join(PROJECT_ROOT, path));

export const gzippedSize = (paths) => paths.reduce((sum, path) => sum + gzipSync(read(path)).length, 0);

/** The files that a game needs at the start. Its entry names them all, so that they are fetched side by side. */
export function filesAtStart(game) {
  const entry = webEntryOf(game);
  const imports = String(read(entry)).matchAll(/"(\.\/chunks\/[^"]+)"/g);
  return [entry, ...new Set([...imports].map(([, file]) => posix.join(entry, '..', file)))];
}
