const TIMEOUT_MS = 10_000;

/** @typedef {{ place: number, name: string, moveCount: number, score: number, isOwn: boolean }} Row */
/** @typedef {{ day: string, seed: string, rules: object, timeZone: string, isOpen: boolean, wins: Row[] }} Day */

/** With a `code`, the server said no. Without one no answer came, and it may have done what was asked. */
class ServerError extends Error {
  /**
   * @param {string} message
   * @param {string} [code]
   */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} error What `ask` or `importData` has thrown. */
export const problemOf = (error) => /** @type {ServerError} */ (error);

/**
 * Gets `api/<path>`, or posts `body` to it. Any failure has a message that is fit for a reader.
 * @param {string} path
 * @param {object} [body]
 */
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

  if (reply && response?.ok) return reply;
  if (response && reply?.code && response.status < 500) throw new ServerError(reply.message, reply.code);
  if (signal.aborted) throw new ServerError('the server is taking too long');
  throw new ServerError(response ? 'the server is having trouble' : 'the server cannot be reached');
}
