// The one tarball of a test run.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../scripts/static-server.js';
import { run } from './run.js';

/** Packs what is in dist. `npm test` has built it already. */
function pack() {
  const folder = mkdtempSync(join(tmpdir(), 'klondike-pack-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  run(PROJECT_ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

/** The tarball's path. The first call packs it, for this process and those that it then starts. */
export function packOnce() {
  process.env.KLONDIKE_TARBALL ??= pack();
  return process.env.KLONDIKE_TARBALL;
}
