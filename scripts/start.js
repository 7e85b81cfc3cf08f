import { demoReply as reply } from './demo-replies.js';
import { startStaticServer } from './static-server.js';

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
