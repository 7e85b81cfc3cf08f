// The worker thread of one connection. The driver is synchronous, so a wait for a lock blocks this thread.
import { parentPort, workerData as file } from 'node:worker_threads';
import Database from 'libsql';

/** @import { Reply, Request } from './connection.js' */

/** How long a statement waits for another program, such as a backup, to unlock the file. */
const LOCK_TIMEOUT_MS = 5000;

/** @type {Database.Database | undefined} */
let database;

function open() {
  const opened = new Database(file, { timeout: LOCK_TIMEOUT_MS });
  // This overwrites erased data in the file. SQLite forgets the setting when a connection closes.
  opened.exec('PRAGMA secure_delete = ON');
  return opened;
}

function close() {
  database?.close();
  database = undefined;
}

/** @param {Request} request */
function run(request) {
  if (request.type === 'close') return close();
  database ??= open();
  if (request.type === 'script') return void database.exec(request.sql);
  const statement = database.prepare(request.sql);
  return request.type === 'read' ? statement.all(request.values) : statement.run(request.values).changes;
}

/** @type {(request: Request) => Reply} */
function replyTo(request) {
  try {
    return { result: run(request) };
  } catch (error) {
    // The driver leaves a statement open after a lock timeout, and later writes on that connection would
    // never be committed. So the next statement gets a new connection.
    close();
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    return { error: { message, code } };
  }
}

parentPort?.on('message', (request) => parentPort?.postMessage(replyTo(request)));
