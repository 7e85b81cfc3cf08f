// Lets `npm start`, `npm test` and `npm pack` work on a fresh clone, so it may import nothing from node_modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const isInstalled = (name) => existsSync(`node_modules/${name}/package.json`);

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log('Installing dependencies…');
  // npm hands its own flags down, and even `npm pack --dry-run` builds.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run', {
    shell: true,
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
}
