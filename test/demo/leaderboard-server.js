import { once } from 'node:events';
import './source-entries.js';

const { createLeaderboard } = await import('../../demo/leaderboard/server.js');

/** A leaderboard on loopback that lasts as long as the test, with a clock that the test sets. */
export async function startLeaderboard(test, time, timeZone) {
  const clock = { time };
  const server = createLeaderboard({ timeZone, now: () => Date.parse(clock.time) });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  test.after(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;

  async function send(day, body, type = 'application/json') {
    const options = { method: 'POST', headers: { 'content-type': type }, body, duplex: 'half' };
    const response = await fetch(`${origin}/api/wins/${day}`, options);
    return { status: response.status, ...(await response.json()) };
  }
  return {
    origin,
    clock,
    send,
    today: async () => (await fetch(`${origin}/api/today`)).json(),
    enter: (day, name, record) => send(day, JSON.stringify({ name, record })),
  };
}
