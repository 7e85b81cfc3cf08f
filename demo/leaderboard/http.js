import { Buffer } from 'node:buffer';
import { Refusal } from './refusal.js';

const HEADERS = {
  // `blob:` is for the share picture, which the page draws.
  'content-security-policy': "default-src 'self'; img-src 'self' blob:",
  'x-content-type-options': 'nosniff',
};

export const json = (status, value, headers) => ({
  status,
  headers: { 'content-type': 'application/json', 'cache-control': 'no-store', ...headers },
  body: JSON.stringify(value),
});

/** Rejects as soon as the limit is passed. The rest is read and dropped, so that the sender still gets the reply. */
function readBody(request, mostBytes) {
  return new Promise((resolve, reject) => {
    const chunks = [];
    let size = 0;
    request.on('data', (chunk) => {
      size += chunk.length;
      if (size <= mostBytes) chunks.push(chunk);
      else reject(new Refusal(413, 'too-large', `this request is at most ${mostBytes} bytes`));
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString()));
    request.on('error', () => reject(new Refusal(400, 'bad-request', 'the request was cut short')));
  });
}

export async function readJson(request, mostBytes) {
  // A browser lets no other site's page send this type unasked.
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'])) {
    throw new Refusal(415, 'bad-request', 'a request is sent as application/json');
  }
  const text = await readBody(request, mostBytes);
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(400, 'bad-request', 'the request is not JSON');
  }
}

function answerFailure(error) {
  if (error instanceof Refusal) {
    return json(error.status, { code: error.code, message: error.message }, error.headers);
  }
  console.error(error);
  return json(500, { code: 'server-error', message: 'the server failed' });
}

/** A listener for `createServer`, from an async function that gives `{ status, headers, body }` or throws. */
export const listenerFor = (answer) => async (request, response) => {
  const { status, headers, body } = await answer(request).catch(answerFailure);
  response.writeHead(status, { ...HEADERS, ...headers }).end(body);
};
