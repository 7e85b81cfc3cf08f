import { isObject, quote } from '../../core/errors.js';
import type { Check } from './shapes.js';

const STORED_VERSION = 1;

/** Storage under one `storage-key`. It never throws: what it cannot do, it reports. */
export interface KeyedStorage {
  get(name: string): string | null;
  /** False when storage refused. */
  set(name: string, text: string): boolean;
  reportUnreadable(name: string, cause: string): void;
}

/**
 * One stored value. A text that cannot be read is left exactly where it is, for a newer release or
 * a repair, and the value lives under the next name instead: `game`, `game-2`, `game-3` …
 */
export class StoredItem<Value extends object> {
  readonly #name: string;
  readonly #empty: Value;
  readonly #isSound: Check;
  #value: Value;
  #storage: KeyedStorage | undefined;
  /** Where the value lives, and the text last seen there. */
  #home = '';
  #text: string | null = null;
  readonly #unreadable = new Map<string, string>();

  constructor(name: string, empty: Value, isSound: Check) {
    this.#name = name;
    this.#empty = empty;
    this.#value = empty;
    this.#isSound = isSound;
  }

  /** As it was last read or written. */
  get value(): Value {
    return this.#value;
  }

  /** What was gathered without storage moves into storage that has nothing yet. */
  open(storage: KeyedStorage | undefined): void {
    if (this.#storage) this.#value = this.#empty;
    this.#storage = storage;
    this.#text = null;
    this.#unreadable.clear();
    if (this.read() !== this.#empty && this.#text === null) this.write(this.#value);
  }

  /** The value as it is stored now; the same object unless someone else has written. */
  read(): Value {
    const storage = this.#storage;
    for (let number = 1; storage; number++) {
      const home = this.#nameOf(number);
      this.#home = home;
      const text = storage.get(home);
      if (text === this.#text) break;
      if (this.#unreadable.get(home) === text) continue;
      try {
        this.#value = text === null ? this.#empty : this.#parse(text);
        this.#text = text;
        break;
      } catch (error) {
        this.#unreadable.set(home, text!);
        const isKnown = storage.get(this.#nameOf(number + 1)) !== null;
        if (!isKnown) storage.reportUnreadable(home, (error as Error).message);
      }
    }
    return this.#value;
  }

  /** Call `read` first. When storage refuses, the value is still held here. */
  write(value: Value): void {
    this.#value = value;
    if (!this.#storage) return;
    const text = JSON.stringify({ version: STORED_VERSION, ...value });
    if (this.#storage.set(this.#home, text)) this.#text = text;
  }

  #nameOf(number: number): string {
    return number > 1 ? `${this.#name}-${number}` : this.#name;
  }

  #parse(text: string): Value {
    const data: unknown = JSON.parse(text);
    const version = isObject(data) ? data.version : undefined;
    if (version !== STORED_VERSION)
      throw new Error(`its version is ${quote(version)}, not ${STORED_VERSION}`);
    if (!this.#isSound(data)) throw new Error('it is damaged');
    return data as Value;
  }
}
