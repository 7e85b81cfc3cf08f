import { once } from 'node:events';
import { promisify } from 'node:util';
import { Database } from '@appthreat/sqlite3';
import { Refusal } from './refusal.js';

/** @typedef {Record<string, string | number | Uint8Array>} Values The value of each `:name` in a statement. */

/** How long a statement waits for another program, such as a backup, to unlock the file. */
const LOCK_TIMEOUT_MS = 5000;

/** @param {Values} values */
const withColons = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`:${name}`, value]));

/** @param {NodeJS.ErrnoException} error */
const explain = (error) =>
  error.code === 'SQLITE_BUSY' ? new Refusal(503, 'busy', 'another program has locked the database') : error;

/**
 * Opens one connection to a SQLite file. Its statements run off the main thread, so the server keeps
 * answering while a statement waits for a lock.
 * @param {string} file
 */
export async function connect(file) {
  const connection = new Database(file);
  await once(connection, 'open');
  connection.configure('busyTimeout', LOCK_TIMEOUT_MS);
  // Statements take turns. Otherwise a few waiting ones would use up the threads that also read files.
  connection.serialize();

  return {
    /** @type {(statements: string) => Promise<void>} */
    runScript: promisify(connection.exec.bind(connection)),

    /** @type {(sql: string, values?: Values) => Promise<Record<string, unknown>[]>} */
    read: (sql, values = {}) =>
      new Promise((resolve, reject) => {
        connection.all(sql, withColons(values), (error, rows) =>
          error ? reject(explain(error)) : resolve(rows),
        );
      }),

    /**
     * Resolves to the number of rows changed.
     * @type {(sql: string, values?: Values) => Promise<number>}
     */
    write: (sql, values = {}) =>
      new Promise((resolve, reject) => {
        connection.run(sql, withColons(values), function (error) {
          if (error) reject(explain(error));
          else resolve(this.changes);
        });
      }),

    close: promisify(connection.close.bind(connection)),
  };
}
