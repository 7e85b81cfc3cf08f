import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Refusal } from './refusal.js';

/**
 * @typedef {Record<string, string | number | Uint8Array>} Values The value of each `:name` in a statement.
 * @typedef {Record<string, string | number | ArrayBuffer | null>} Row
 * @typedef {{ type: 'read' | 'write', sql: string, values: Values }
 *   | { type: 'script', sql: string }
 *   | { type: 'close' }} Request
 * @typedef {{ result?: unknown, error?: { message: string, code: string | undefined } }} Reply
 */

/**
 * Makes one connection to a SQLite file, which the first statement opens. Statements run in order in a
 * worker thread, so the server keeps answering while a statement waits for a lock.
 * @param {string} file
 */
export function connect(file) {
  const worker = new Worker(new URL('connection-worker.js', import.meta.url), {
    workerData: file,
    execArgv: [],
  });
  // An idle connection must not keep the process alive, for example after the server failed to start.
  worker.unref();
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @param {Request} request */
  async function send(request) {
    worker.postMessage(request);
    const [{ result, error }] = /** @type {Reply[]} */ (await once(worker, 'message'));
    if (!error) return result;
    if (error.code === 'SQLITE_BUSY')
      throw new Refusal(503, 'busy', 'another program has locked the database');
    throw Object.assign(new Error(error.message), { code: error.code });
  }

  /** @param {Request} request */
  function enqueue(request) {
    const result = queue.then(() => send(request));
    queue = result.catch(() => {});
    return result;
  }

  return {
    /** @param {string} sql */
    runScript: (sql) => enqueue({ type: 'script', sql }),

    /** @type {(sql: string, values?: Values) => Promise<Row[]>} */
    read: (sql, values = {}) => /** @type {Promise<Row[]>} */ (enqueue({ type: 'read', sql, values })),

    /**
     * Resolves to the number of rows changed.
     * @type {(sql: string, values?: Values) => Promise<number>}
     */
    write: (sql, values = {}) => /** @type {Promise<number>} */ (enqueue({ type: 'write', sql, values })),

    async close() {
      await enqueue({ type: 'close' });
      await worker.terminate();
    },
  };
}
