// What `npm start` serves besides plain files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { zipSync } from 'fflate';
import { contentType, fileReply, PROJECT_ROOT } from './static-server.js';
import { filesIn } from './web-files.js';

/** Yukon is bundled for each request, so a reload shows any change to it. */
async function bundleYukon() {
  const { outputFiles } = await build({ entryPoints: ['demo/yukon/yukon.ts'], bundle: true, write: false });
  return outputFiles[0].text;
}

/** dist/web without its source maps. It unpacks to a folder named `web`. */
function zipWebFolder() {
  const folder = join(PROJECT_ROOT, 'dist/web');
  const entries = filesIn(folder).map((file) => [`web/${file}`, readFileSync(join(folder, file))]);
  return zipSync(Object.fromEntries(entries));
}

const MADE_ON_REQUEST = { '/demo/yukon/yukon.js': bundleYukon, '/dist/web.zip': zipWebFolder };

/** The `reply` of the static server. */
export async function demoReply(path) {
  if (path === '/') return { status: 302, headers: { location: '/demo/' } };
  if (path in MADE_ON_REQUEST) {
    return { headers: { 'content-type': contentType(path) }, body: await MADE_ON_REQUEST[path]() };
  }
  if (!path.startsWith('/dist/web/')) return null;
  // A sandboxed frame has no origin, so all its modules count as cross-origin.
  const reply = await fileReply(PROJECT_ROOT, path);
  return { ...reply, headers: { ...reply.headers, 'access-control-allow-origin': '*' } };
}
