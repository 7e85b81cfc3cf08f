import { ask } from './api.js';
import { GAME } from './game.js';

/** Moves come in bursts, and one exchange carries them all. */
const DELAY_MS = 2000;
const MAX_CONFLICTS = 5;

/** One code holds the data of each game, by name. A copy from when the site had only Klondike is bare. */
function copiesIn(data) {
  const copies = JSON.parse(data || '{}');
  return copies.format ? { klondike: copies } : copies;
}

/** Keeps the game's data and the server's copy alike, while the notebook has a code. */
export class Sync {
  #table;
  #notebook;
  #report;
  #timer;
  #queue = Promise.resolve();

  /** `report` gets a sentence on how each exchange went. */
  constructor({ table, notebook, report }) {
    this.#table = table;
    this.#notebook = notebook;
    this.#report = report;
    table.addEventListener(`${GAME}-save`, () => {
      if (this.code) this.#timer ??= setTimeout(() => this.now(), DELAY_MS);
    });
    table.addEventListener(`${GAME}-win`, () => this.now());
  }

  get code() {
    return this.#notebook.notes.syncCode;
  }

  /** Never rejects. Exchanges take turns, or each would be the other's conflict. */
  now() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#queue = this.#queue.then(() => this.#exchange().catch((error) => this.#fail(error)));
    return this.#queue;
  }

  async create() {
    await this.#use(await ask('sync/create', {}));
  }

  async join(typedCode) {
    await this.#use(await ask('sync/read', { code: typedCode }));
  }

  leave() {
    this.#notebook.note({ syncCode: undefined });
  }

  async eraseCopy() {
    await ask('sync/erase', { code: this.code });
    this.leave();
  }

  async #use({ code }) {
    // The consent may have been withdrawn while the server was answering.
    if (!this.#notebook.isStored) return;
    this.#notebook.note({ syncCode: code });
    await this.now();
  }

  /** Merging is the game's work, and gives the same result in any order. So a conflict only means "again". */
  async #exchange(conflicts = 0) {
    const { code } = this;
    if (!code) return;
    const { version, data } = await ask('sync/read', { code });
    if (code !== this.code) return;
    const copies = copiesIn(data);
    if (copies[GAME]) this.#table.importData(copies[GAME]);
    const merged = JSON.stringify({ ...copies, [GAME]: this.#table.exportData() });
    try {
      if (merged !== data) await ask('sync/write', { code, version, data: merged });
    } catch (error) {
      if (error.code === 'conflict' && conflicts < MAX_CONFLICTS) return this.#exchange(conflicts + 1);
      throw error;
    }
    if (code === this.code) this.#report('Synced.');
  }

  #fail({ code, message }) {
    if (!this.code) return;
    if (code !== 'unknown-code') return this.#report(`Not synced: ${message}. Your games are safe here.`);
    this.leave();
    this.#report("Syncing has stopped, since the server's copy is gone. Your games are safe here.");
  }
}
