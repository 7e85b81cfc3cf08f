import { build } from 'esbuild';
import { contentType, startStaticServer } from './static-server.js';

async function reply(path) {
  if (path === '/') return { status: 302, headers: { location: '/demo/' } };
  if (path !== '/demo/yukon/yukon.js') return null;
  // Yukon is bundled for each request, so a reload shows any change to it.
  const { outputFiles } = await build({ entryPoints: ['demo/yukon/yukon.ts'], bundle: true, write: false });
  return { headers: { 'content-type': contentType(path) }, body: outputFiles[0].text };
}

async function serve() {
  const { PORT } = process.env;
  try {
    return await startStaticServer({ port: Number(PORT || 8000), reply });
  } catch (error) {
    if (PORT || error.code !== 'EADDRINUSE') throw error;
    return startStaticServer({ reply });
  }
}

const { origin } = await serve();
console.log(`The demo is at ${origin}/demo/ (Ctrl+C stops it)`);
