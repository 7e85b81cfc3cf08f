import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Runs the files with node:test, and returns `{ passed, failed, failures, skips, log }`.
 * With `isBesideBrowsers`, the output goes to `log` and not to the terminal.
 */
export async function runNodeTests(files, { grep, isBesideBrowsers }) {
  const folder = mkdtempSync(join(tmpdir(), 'klondike-tally-'));
  const [tallyFile, logFile] = ['tally.json', 'log.txt'].map((name) => join(folder, name));
  const options = [
    '--import=tsx',
    '--test',
    `--test-concurrency=${availableParallelism()}`,
    '--test-reporter=spec',
    `--test-reporter-destination=${isBesideBrowsers ? logFile : 'stdout'}`,
    `--test-reporter=${new URL('node-tally-reporter.js', import.meta.url)}`,
    `--test-reporter-destination=${tallyFile}`,
    ...(grep ? [`--test-name-pattern=${grep}`] : []),
  ];
  const child = spawn(process.execPath, [...options, ...files], { stdio: 'inherit' });
  process.once('exit', () => child.kill());
  const [status] = await once(child, 'close');

  const [report, log] = [tallyFile, logFile].map((file) =>
    existsSync(file) ? readFileSync(file, 'utf8') : '',
  );
  rmSync(folder, { recursive: true });
  const { passed = 0, failed = 0, failures = [], skips = [] } = JSON.parse(report || '{}');
  if (status === 0 || failed > 0) return { passed, failed, failures, skips, log };
  return { passed, failed: 1, failures: ['node:test ended before it had reported every test.'], skips, log };
}
