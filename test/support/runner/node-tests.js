import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs the files with node:test, and returns `{ passed, failed, remarks }`. */
export function runNodeTests(files, { grep }) {
  const folder = mkdtempSync(join(tmpdir(), 'klondike-tally-'));
  const tallyFile = join(folder, 'tally.json');
  const options = [
    '--import=tsx',
    '--test',
    `--test-concurrency=${availableParallelism()}`,
    '--test-reporter=spec',
    '--test-reporter-destination=stdout',
    `--test-reporter=${new URL('node-tally-reporter.js', import.meta.url)}`,
    `--test-reporter-destination=${tallyFile}`,
    ...(grep ? [`--test-name-pattern=${grep}`] : []),
  ];
  const { status } = spawnSync(process.execPath, [...options, ...files], { stdio: 'inherit' });
  const report = existsSync(tallyFile) && readFileSync(tallyFile, 'utf8');
  rmSync(folder, { recursive: true });
  const { passed = 0, failed = 0, remarks } = JSON.parse(report || '{}');
  return { remarks, passed, failed: status === 0 ? failed : Math.max(failed, 1) };
}
