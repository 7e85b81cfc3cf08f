import { Buffer } from 'node:buffer';
import { hashOf } from './database.js';
import { Refusal } from './refusal.js';
import { randomCode } from './sync-code.js';

const ADD_CODE = `
  INSERT INTO progress SELECT :codeHash, 0, :now, x''
  WHERE (SELECT count(*) FROM progress) < :most`;

const REPLACE_VERSION = `
  UPDATE progress SET data = :data, version = version + 1, written_at = :now
  WHERE code_hash = :codeHash AND version = :version`;

/** What `exportData()` gave, under each sync code. It is never looked into: the browsers do the merging. */
export class Progress {
  #database;
  #now;
  #limits;

  constructor({ database, now, limits }) {
    this.#database = database;
    this.#now = now;
    this.#limits = limits;
  }

  async createCode() {
    const { idleCodeMs, syncCodes: most } = this.#limits;
    const now = this.#now();
    await this.#database.write('DELETE FROM progress WHERE written_at < :oldest', {
      oldest: now - idleCodeMs,
    });
    const code = randomCode();
    const added = await this.#database.write(ADD_CODE, { codeHash: hashOf(code), now, most });
    if (!added) throw new Refusal(409, 'full', 'the server has no room for another code');
    return code;
  }

  async read(code) {
    const sql = 'SELECT version, data FROM progress WHERE code_hash = :codeHash';
    const [row] = await this.#database.read(sql, { codeHash: hashOf(code) });
    if (!row) throw new Refusal(404, 'unknown-code', 'nothing is kept under that code');
    return { version: row.version, data: Buffer.from(row.data).toString() };
  }

  /** Only over the version that the writer has read, so that no browser's games are lost to another's. */
  async write(code, { version, data }) {
    if (!Number.isSafeInteger(version) || typeof data !== 'string') {
      throw new Refusal(400, 'bad-request', 'progress is a text, sent with the version that it replaces');
    }
    const bytes = Buffer.from(data);
    const { progressBytes } = this.#limits;
    if (bytes.length > progressBytes) {
      throw new Refusal(413, 'too-large', `progress is at most ${progressBytes.toLocaleString('en')} bytes`);
    }
    const values = { codeHash: hashOf(code), version, data: bytes, now: this.#now() };
    if (await this.#database.write(REPLACE_VERSION, values)) return version + 1;
    const current = await this.read(code);
    throw new Refusal(409, 'conflict', `another browser has written version ${current.version}`);
  }

  async erase(code) {
    await this.#database.write('DELETE FROM progress WHERE code_hash = :codeHash', {
      codeHash: hashOf(code),
    });
  }
}
