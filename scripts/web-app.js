// Makes dist/web into an app. This must run last, because the service worker lists every other file.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { filesIn } from './web-files.js';

const WORKER = 'service-worker.js';

function entryOf(folder, url) {
  const hash = createHash('sha256')
    .update(readFileSync(join(folder, url)))
    .digest('base64');
  // If an upload is only half done, a script fails its check, and the old version stays. Some hosts rewrite HTML.
  return { url, revision: hash, ...(url.endsWith('.js') && { integrity: `sha256-${hash}` }) };
}

export async function writeServiceWorker(folder) {
  const entries = filesIn(folder)
    .filter((url) => url !== WORKER)
    .map((url) => entryOf(folder, url));
  await build({
    entryPoints: ['src/app/service-worker.ts'],
    outfile: join(folder, WORKER),
    bundle: true,
    minify: true,
    banner: { js: '/*! klondike-game MIT; Workbox (c) Google LLC, MIT */' },
    define: { FILES: JSON.stringify(entries) },
  });
}

export const webApp = (folder) => ({
  name: 'web-app',
  async writeBundle() {
    cpSync('src/app/files', folder, { recursive: true });
    const page = join(folder, 'index.html');
    const common = filesIn(folder).find((file) => file.startsWith('chunks/common-'));
    writeFileSync(page, readFileSync(page, 'utf8').replace('chunks/common.js', common));
    await writeServiceWorker(folder);
  },
});
