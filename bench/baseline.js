// The first release, built from the history. Timed in turn with today's script, it takes the machine out of a figure.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../scripts/static-server.js';

const COMMIT = '7c5359a';

export function baselineFolder() {
  const folder = join(PROJECT_ROOT, 'node_modules', '.cache', `klondike-${COMMIT}`);
  if (!existsSync(join(folder, 'src'))) {
    mkdirSync(folder, { recursive: true });
    const source = execSync(`git archive ${COMMIT}`, { cwd: PROJECT_ROOT, maxBuffer: Infinity });
    execSync('tar -x', { cwd: folder, input: source });
  }
  return folder;
}

export function baselineScript() {
  const folder = baselineFolder();
  const script = join(folder, 'dist', 'klondike-game.min.js');
  if (!existsSync(script))
    execSync('npm ci --include=dev --ignore-scripts && npm run build:script', { cwd: folder });
  return readFileSync(script);
}
