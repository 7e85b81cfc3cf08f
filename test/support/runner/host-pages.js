// The server's half of ../host-page.js.
import { contentType, fileReply, PROJECT_ROOT, startStaticServer } from '../../../scripts/static-server.js';

/** These reach the browser byte for byte, without the test runner's rewriting. */
const VERBATIM = /^\/(dist|demo|test\/hosts\/fixtures)\//;

export function hostPages() {
  const served = new Map();
  let otherServer;

  async function reply(path) {
    if (served.has(path)) return served.get(path);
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
      if (command !== 'serve') return undefined;
      const { name, body, headers } = payload;
      const path = `/served/${served.size}/${name}`;
      served.set(path, { body, headers: { 'content-type': contentType(name), ...headers } });
      return path;
    },
  };

  return { middleware, plugin };
}
