// Earlier commits, built from the history. Timed in turn with today's code, they take the machine out of a figure.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../scripts/static-server.js';

/** Start-up and dragging must not be slower than at this commit. */
const BASELINE = 'dfa978c';
const FIRST_RELEASE = '7c5359a';

function folderOf(commit) {
  // This cannot be in node_modules, where the build would not compile TypeScript.
  const folder = join(PROJECT_ROOT, '.cache', `klondike-${commit}`);
  if (!existsSync(join(folder, 'src'))) {
    mkdirSync(folder, { recursive: true });
    const source = execSync(`git archive ${commit}`, { cwd: PROJECT_ROOT, maxBuffer: Infinity });
    execSync('tar -x', { cwd: folder, input: source });
  }
  return folder;
}

export const firstReleaseFolder = () => folderOf(FIRST_RELEASE);

export function baselineScript(game) {
  const folder = folderOf(BASELINE);
  const script = join(folder, 'dist', `${game}-game.min.js`);
  if (!existsSync(script))
    execSync('npm ci --include=dev --ignore-scripts && npm run build:script', { cwd: folder });
  return readFileSync(script);
}
