import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT_ROOT = fileURLToPath(new URL('..', import.meta.url));

const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.md': 'text/plain; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
  '.webp': 'image/webp',
  '.zip': 'application/zip',
};

const NOT_FOUND = { status: 404, headers: { 'content-type': 'text/plain' }, body: 'Not found' };

export const contentType = (path) => TYPES[extname(path)] ?? 'application/octet-stream';

/** The reply for a URL path under `root`. Dot files, and with them `..`, are never served. */
export async function fileReply(root, urlPath) {
  try {
    const segments = decodeURIComponent(urlPath).split(/[/\\]/);
    if (segments.some((segment) => segment.startsWith('.'))) return NOT_FOUND;
    const path = join(root, ...segments, urlPath.endsWith('/') ? 'index.html' : '');
    if ((await stat(path)).isDirectory()) return { status: 302, headers: { location: `${urlPath}/` } };
    return { headers: { 'content-type': contentType(path) }, body: await readFile(path) };
  } catch {
    return NOT_FOUND;
  }
}

/**
 * Serves on loopback, on a free port unless one is given. `reply(path)` may answer a request itself
 * with `{ status?, headers?, body? }`; otherwise the file under `root` is sent.
 */
export async function startStaticServer({ root = PROJECT_ROOT, port = 0, reply } = {}) {
  const server = createServer(async (request, response) => {
    const path = request.url.split('?')[0].replace(/^\/+/, '/');
    const { status = 200, headers, body } = (await reply?.(path)) ?? (await fileReply(root, path));
    response.writeHead(status, { 'cache-control': 'no-cache', ...headers }).end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

/** A port that is free now, for a program that cannot pick its own. */
export async function freePort() {
  const { origin, close } = await startStaticServer();
  await close();
  return Number(new URL(origin).port);
}
