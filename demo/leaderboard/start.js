import { once } from 'node:events';
import process from 'node:process';
import { createLeaderboard } from './server.js';

const { HOST, PORT, TIME_ZONE } = process.env;

try {
  if (PORT && !/^\d+$/.test(PORT)) throw new Error(`PORT is a number, not "${PORT}"`);
  const server = createLeaderboard({ timeZone: TIME_ZONE || undefined });
  await once(server.listen(Number(PORT || 8001), HOST || '127.0.0.1'), 'listening');
  const { address, family, port } = server.address();
  const host = family === 'IPv6' ? `[${address}]` : address;
  console.log(`The leaderboard is at http://${host}:${port}/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(`The leaderboard could not start: ${error.message}`);
  process.exitCode = 1;
}
