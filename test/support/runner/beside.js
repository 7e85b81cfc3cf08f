import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setPriority } from 'node:os';

const LOW_PRIORITY = 10;

/**
 * Starts a second test command, which gives way to this one. Its report is held back until the function
 * that is returned is called, which gives `{ passed, failed }`.
 */
export function runBeside(args) {
  const child = spawn(process.execPath, [process.argv[1], ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
  setPriority(child.pid, LOW_PRIORITY);
  process.once('exit', () => child.kill());
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => chunks.push(chunk));
  const closed = once(child, 'close');

  return async () => {
    const [status] = await closed;
    const report = Buffer.concat(chunks).toString();
    const [tally = '', passed = 0, failed = 0] = /\n(\d+) passed, (\d+) failed\n$/.exec(report) ?? [];
    process.stdout.write(report.slice(0, report.length - tally.length));
    return { passed: Number(passed), failed: Math.max(Number(failed), status === 0 ? 0 : 1) };
  };
}
