// Removes built files whose source is gone. Emptying dist instead would break a running demo or test.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const BUILT = /\.(min\.js|d\.ts|js)$/;

const sourceOf = (file) => (file === 'klondike-game.min.js' ? 'index.ts' : file.replace(BUILT, '.ts'));

for (const file of existsSync('dist') ? readdirSync('dist', { recursive: true }) : []) {
  if (BUILT.test(file) && !existsSync(join('src', sourceOf(file)))) rmSync(join('dist', file));
}
