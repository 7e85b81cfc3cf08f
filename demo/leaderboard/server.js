import { Buffer } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { Calendar } from './calendar.js';
import { Refusal } from './refusal.js';

const MOST_BYTES = 64 * 1024;

const FILES = new Map([
  ['/', ['page/index.html', 'text/html']],
  ['/page.css', ['page/page.css', 'text/css']],
  ['/page.js', ['page/page.js', 'text/javascript']],
  ['/icon.svg', ['../icon.svg', 'image/svg+xml']],
  ['/klondike-game.min.js', ['../../dist/klondike-game.min.js', 'text/javascript']],
]);

const HEADERS = {
  'cache-control': 'no-cache',
  'content-security-policy': "default-src 'self'",
  'x-content-type-options': 'nosniff',
};

const json = (status, value) => ({ status, type: 'application/json', body: JSON.stringify(value) });

/** Rejects as soon as the limit is passed. The rest is read and dropped, so the sender hears why. */
function readBody(request) {
  return new Promise((resolve, reject) => {
    const chunks = [];
    let size = 0;
    request.on('data', (chunk) => {
      size += chunk.length;
      if (size <= MOST_BYTES) chunks.push(chunk);
      else reject(new Refusal(413, 'too-large', `an entry is at most ${MOST_BYTES / 1024} KB`));
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString()));
    request.on('error', () => reject(new Refusal(400, 'bad-request', 'the entry was cut short')));
  });
}

async function readJson(request) {
  // A browser lets no other site's page send this type unasked.
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'])) {
    throw new Refusal(415, 'bad-request', 'an entry is sent as application/json');
  }
  const text = await readBody(request);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, 'bad-request', 'the entry is not JSON');
  }
}

async function answer(request, calendar) {
  const [path] = request.url.split('?');
  const isRead = request.method === 'GET' || request.method === 'HEAD';
  if (isRead && FILES.has(path)) {
    const [file, type] = FILES.get(path);
    return { status: 200, type, body: await readFile(new URL(file, import.meta.url)) };
  }
  if (isRead && path === '/api/today') return json(200, await calendar.board());

  const [, day] = path.match(/^\/api\/wins\/(\d{4}-\d\d-\d\d)$/) ?? [];
  if (request.method !== 'POST' || !day) throw new Refusal(404, 'not-found', 'there is nothing here');
  const entry = await readJson(request);
  const board = await calendar.board(day);
  return json(201, { place: board.enter(entry?.name, entry?.record), board });
}

function answerFailure(error) {
  if (error instanceof Refusal) return json(error.status, { code: error.code, message: error.message });
  console.error(error);
  return json(500, { code: 'server-error', message: 'the server failed' });
}

/** An HTTP server that is not yet listening. The options are those of `Calendar`. */
export function createLeaderboard(options) {
  const calendar = new Calendar(options);
  return createServer(async (request, response) => {
    const { status, type, body } = await answer(request, calendar).catch(answerFailure);
    response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body);
  });
}
