const TIMEOUT_MS = 10_000;

/** With a `code`, the server said no. Without one no answer came, and it may have done what was asked. */
class ServerError extends Error {
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/** Gets `api/<path>`, or posts `body` to it. Any failure has a message that is fit for a reader. */
export async function ask(path, body) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const posted = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(`api/${path}`, { signal, ...posted }).catch(() => null);
  // A proxy or a captive portal answers in HTML.
  const reply = await response?.json().catch(() => null);

  if (reply && response.ok) return reply;
  if (reply?.code && response.status < 500) throw new ServerError(reply.message, reply.code);
  if (signal.aborted) throw new ServerError('the server is taking too long');
  throw new ServerError(response ? 'the server is having trouble' : 'the server cannot be reached');
}
