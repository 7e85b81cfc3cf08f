// The server's half of ../host-page.js.
import { contentType, fileReply, PROJECT_ROOT, startStaticServer } from '../../../scripts/static-server.js';

/** These reach the browser byte for byte, without the test runner's rewriting. */
const VERBATIM = /^\/(dist|demo|test\/hosts\/fixtures)\//;

const WEB_COPY = /^\/web-copy\/(\d+)(\/.*)/;

export function hostPages() {
  const served = new Map();
  /** Copies of dist/web. Each lists the files that it was asked for, and refuses those that match `refused`. */
  const webCopies = [];
  let otherServer;

  async function reply(path) {
    if (served.has(path)) return served.get(path);
    const [, copyId, webFile] = WEB_COPY.exec(path) ?? [];
    if (webFile) {
      const { requested, refused } = webCopies[copyId];
      requested.push(webFile);
      if (refused && webFile.match(refused)) return { status: 503, headers: {}, body: 'Unavailable' };
      return reply(`/dist/web${webFile}`);
    }
    if (!VERBATIM.test(path)) return undefined;
    const file = await fileReply(PROJECT_ROOT, path);
    return { ...file, headers: { ...file.headers, 'access-control-allow-origin': '*' } };
  }

  async function middleware(context, next) {
    const found = await reply(context.path);
    if (!found) return next();
    context.status = found.status ?? 200;
    context.set(found.headers);
    context.body = found.body ?? '';
  }

  const plugin = {
    name: 'host-pages',
    async serverStart() {
      otherServer = await startStaticServer({ reply });
    },
    serverStop: () => otherServer.close(),
    executeCommand({ command, payload }) {
      if (command === 'other-origin') return otherServer.origin;
      if (command === 'copy-web') return String(webCopies.push({ requested: [] }) - 1);
      if (command === 'web-copy') return Object.assign(webCopies[payload.id], payload);
      if (command !== 'serve') return undefined;
      const { name, body, headers } = payload;
      const path = `/served/${served.size}/${name}`;
      served.set(path, { body, headers: { 'content-type': contentType(name), ...headers } });
      return path;
    },
  };

  return { middleware, plugin };
}
