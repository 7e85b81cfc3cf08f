import { ask, problemOf } from './api.js';
import { collection, onEach } from './games.js';

/** Moves come in bursts, and one exchange carries them all. */
const DELAY_MS = 2000;
const MAX_CONFLICTS = 5;

/**
 * Imports a copy, and returns the collection's data as text. Even a copy that was imported before is imported again,
 * or erasing the games in this browser would also erase them on the server.
 * @param {string} [data]
 */
async function mergeWith(data) {
  const copy = JSON.parse(data || '{}');
  // A copy from before the site had a collection holds each game's export by name.
  for (const part of copy.format ? [copy] : Object.values(copy)) await collection.importData(part);
  return JSON.stringify(await collection.exportData());
}

/** Keeps the collection's data and the server's copy alike, while the notebook has a code. */
export class Sync {
  #notebook;
  #report;
  /** @type {number | undefined} */
  #timer;
  #queue = Promise.resolve();
  /**
   * The server's copy as it was last read and last written. Each of these has been imported.
   * @type {string[]}
   */
  #mergedCopies = [];
  /** @type {ServiceWorkerRegistration | undefined} */
  #worker;

  /** @param {{ notebook: import('./notebook.js').Notebook, report: (sentence: string) => void }} parts */
  constructor({ notebook, report }) {
    this.#notebook = notebook;
    this.#report = report;
    collection.addEventListener('solitaire-save', () => {
      if (this.code) this.#timer ??= setTimeout(() => this.now(), DELAY_MS);
    });
    onEach('win', () => this.now());
    addEventListener('pagehide', () => this.#sendLastMoves());
    notebook.addEventListener('change', () => this.#keepWorker());
    void this.#keepWorker();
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

  /** @param {string} typedCode */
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

  /** @param {{ code: string }} reply */
  async #use({ code }) {
    // The consent may have been withdrawn while the server was answering.
    if (!this.#notebook.isStored) return;
    this.#notebook.note({ syncCode: code });
    await this.#keepWorker();
    await this.now();
  }

  /** A worker is stored in the browser, so there is one only while the reader syncs. Plain HTTP allows none. */
  async #keepWorker() {
    if (this.code) this.#worker ??= await navigator.serviceWorker?.register('sync-worker.js');
    if (this.code) return;
    this.#mergedCopies = [];
    void this.#worker?.unregister();
    this.#worker = undefined;
  }

  async #sendLastMoves() {
    const { code } = this;
    if (!code) return;
    const data = await mergeWith(this.#mergedCopies.at(-1));
    this.#worker?.active?.postMessage({ code, data, mergedCopies: this.#mergedCopies });
  }

  /**
   * Merging is the collection's work, and gives the same result in any order. So a conflict only means "again".
   * @returns {Promise<void>}
   */
  async #exchange(conflicts = 0) {
    const { code } = this;
    if (!code) return;
    const { version, data } = await ask('sync/read', { code });
    if (code !== this.code) return;
    const merged = await mergeWith(data);
    this.#mergedCopies = [data, merged];
    try {
      if (merged !== data) await ask('sync/write', { code, version, data: merged });
    } catch (error) {
      if (problemOf(error).code === 'conflict' && conflicts < MAX_CONFLICTS)
        return this.#exchange(conflicts + 1);
      throw error;
    }
    if (code === this.code) this.#report('Synced.');
  }

  /** @param {{ code?: string, message: string }} problem */
  #fail({ code, message }) {
    if (!this.code) return;
    if (code !== 'unknown-code') return this.#report(`Not synced: ${message}. Your games are safe here.`);
    this.leave();
    this.#report("Syncing has stopped, since the server's copy is gone. Your games are safe here.");
  }
}
