import { createHash } from 'node:crypto';
import { connect } from './connection.js';

const SCHEMA = `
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

/**
 * Each write of the site is one statement, so SQLite keeps all of it or none, whenever the process dies.
 * @param {string} file
 */
export async function openDatabase(file) {
  const writer = connect(file);
  await writer.runScript(SCHEMA);
  // Reads have their own connection, so that they do not queue behind a write that waits for a lock.
  const reader = connect(file);
  return {
    read: reader.read,
    write: writer.write,
    close: () => Promise.all([reader.close(), writer.close()]),
  };
}

/**
 * For what is only ever compared: a copy of the file then gives away no sync code and no winning moves.
 * @param {string} text
 */
export const hashOf = (text) => createHash('sha256').update(text).digest('hex');
