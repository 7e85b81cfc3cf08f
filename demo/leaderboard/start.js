import { once } from 'node:events';
import { createServer } from 'node:http';
import process from 'node:process';
import { fileURLToPath } from 'node:url';
import { openDatabase } from './database.js';
import { createSite } from './site.js';

const { DATABASE, HOST, PORT, TIME_ZONE } = process.env;
const file = DATABASE || fileURLToPath(new URL('daily.db', import.meta.url));

try {
  if (PORT && !/^\d+$/.test(PORT)) throw new Error(`PORT is a number, not "${PORT}"`);
  const database = await openDatabase(file).catch((cause) => {
    throw new Error(`${file} could not be opened as a database (${cause.message})`, { cause });
  });
  const server = createServer(createSite({ database, timeZone: TIME_ZONE || undefined }));
  await once(server.listen(Number(PORT || 8001), HOST || '127.0.0.1'), 'listening');
  const { address, family, port } = server.address();
  const host = family === 'IPv6' ? `[${address}]` : address;
  console.log(`The daily deal is at http://${host}:${port}/ (Ctrl+C stops it)\nIts database is ${file}`);
} catch (error) {
  console.error(`The daily deal could not start: ${error.message}`);
  process.exitCode = 1;
}
