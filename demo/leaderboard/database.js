import { createHash } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client/sqlite3';

const SCHEMA = `
  PRAGMA secure_delete = ON;

  CREATE TABLE IF NOT EXISTS deals (
    day  TEXT PRIMARY KEY,
    seed TEXT NOT NULL
  ) STRICT;

  CREATE TABLE IF NOT EXISTS wins (
    arrival    INTEGER PRIMARY KEY,
    day        TEXT NOT NULL,
    id_hash    TEXT NOT NULL,
    moves_hash TEXT NOT NULL,
    name       TEXT NOT NULL,
    move_count INTEGER NOT NULL,
    score      INTEGER NOT NULL,
    UNIQUE (day, id_hash),
    UNIQUE (day, moves_hash)
  ) STRICT;
  CREATE INDEX IF NOT EXISTS ranking ON wins (day, move_count, arrival);

  CREATE TABLE IF NOT EXISTS progress (
    code_hash  TEXT PRIMARY KEY,
    version    INTEGER NOT NULL,
    written_at INTEGER NOT NULL,
    data       BLOB NOT NULL
  ) STRICT;
`;

/** How long to wait for another program, such as a backup, to let go of the file. */
const LOCK_TIMEOUT_MS = 5000;

/** Each write of the site is one statement, so SQLite keeps all of it or none, whenever the process dies. */
export async function openDatabase(file) {
  // One connection, because a pragma holds only for its own.
  const database = createClient({ url: pathToFileURL(file).href, concurrency: 1, timeout: LOCK_TIMEOUT_MS });
  await database.executeMultiple(SCHEMA);
  return database;
}

/** For what is only ever compared: a copy of the file then gives away no sync code and no winning moves. */
export const hashOf = (text) => createHash('sha256').update(text).digest('hex');
