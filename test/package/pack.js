// The one tarball of a test run. It is packed from a git URL, by the steps that `npm install git+…`
// takes: npm clones the tracked files, installs their dependencies and runs `prepare`.
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT_ROOT } from '../../scripts/static-server.js';
import { run } from './run.js';

const NOT_SOURCE = ['.git', 'coverage', 'dist', 'node_modules'];
const GIT_SETTINGS = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];

/** Makes a repository of the working tree, so that changes are tested before they are committed. */
function commitCopy(source) {
  for (const name of readdirSync(PROJECT_ROOT).filter((name) => !NOT_SOURCE.includes(name))) {
    cpSync(join(PROJECT_ROOT, name), join(source, name), { recursive: true });
  }
  run(source, 'git', 'init');
  run(source, 'git', 'add', '.');
  run(source, 'git', ...GIT_SETTINGS.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Source');
}

function pack() {
  const folder = mkdtempSync(join(tmpdir(), 'klondike-pack-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const source = join(folder, 'source');
  commitCopy(source);
  run(folder, 'npm', 'pack', '--prefer-offline', `git+${pathToFileURL(source)}`);
  const tarball = readdirSync(folder).find((file) => file.endsWith('.tgz'));
  return join(folder, tarball);
}

/** The tarball's path. The first call packs it, for this process and those that it then starts. */
export function packOnce() {
  process.env.KLONDIKE_TARBALL ??= pack();
  return process.env.KLONDIKE_TARBALL;
}
