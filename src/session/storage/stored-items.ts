import { isObject } from '../../core/errors.js';
import type { Notifier } from '../events.js';
import type { Check } from './shapes.js';

/** The part of `localStorage` that is used. Any call may throw. */
export interface Storage {
  names(): string[];
  getItem(name: string): string | null;
  setItem(name: string, text: string): void;
  removeItem(name: string): void;
}

interface Listeners {
  readonly report?: Notifier['report'];
  readonly onChange?: (name: string) => void;
}

const STORED_VERSION = 2;

/**
 * The JSON items under one `storage-key`. It never throws. What storage refuses is held in memory and offered
 * again by `flush`. Without a key, the prefix is empty and everything stays in memory.
 */
export class StoredItems {
  readonly #storage: Storage;
  readonly #prefix: string;
  readonly #listeners: Listeners;
  /** The text last seen of each item, and its value unless the text was unreadable. */
  readonly #seen = new Map<string, { readonly text: string; readonly value?: object }>();
  /** An unsaved value is dropped if another tab changes the text that it was going to overwrite. */
  readonly #unsaved = new Map<string, { readonly value: object; readonly overwrites: string | undefined }>();
  readonly #obsolete = new Set<string>();
  #hasReportedRefusal = false;

  constructor(storage: Storage, prefix: string, listeners: Listeners = {}) {
    this.#storage = storage;
    this.#prefix = prefix;
    this.#listeners = listeners;
  }

  /** Storage is full or forbidden, and something is waiting to be written. */
  get isFailing(): boolean {
    return !!this.#prefix && this.#unsaved.size > 0;
  }

  /** Removes the prefix from a name in storage. Undefined for an item of another key, even a longer one. */
  nameOf(fullName: string): string | undefined {
    const name = fullName.slice(this.#prefix.length);
    return this.#prefix && fullName.startsWith(this.#prefix) && !name.includes(':') ? name : undefined;
  }

  namesFrom(start: string): string[] {
    const stored = this.#try(() => this.#storage.names())?.flatMap((name) => this.nameOf(name) ?? []);
    const names = new Set([...(stored ?? []), ...this.#unsaved.keys()]);
    for (const name of this.#seen.keys()) if (!names.has(name)) this.#seen.delete(name);
    return [...names].filter((name) => name.startsWith(start) && !this.#obsolete.has(name));
  }

  /** Returns the same object until the item changes. Undefined if the item is missing or unreadable. */
  read<Value extends object>(name: string, isValid: Check, version = STORED_VERSION): Value | undefined {
    const text = this.#textOf(name);
    const unsaved = this.#unsaved.get(name);
    if (unsaved && unsaved.overwrites === text) return unsaved.value as Value;
    if (text === undefined) return undefined;
    if (this.#seen.get(name)?.text !== text) this.#parse(name, text, isValid, version);
    return this.#seen.get(name)?.value as Value | undefined;
  }

  /** For an item that never changes once it is written. */
  readOnce<Value extends object>(name: string, isValid: Check): Value | undefined {
    return (this.#seen.get(name)?.value as Value | undefined) ?? this.read(name, isValid);
  }

  /** Read the item first. An unreadable one is then set aside instead of being overwritten. */
  write(name: string, value: object): void {
    this.#unsaved.delete(name);
    if (!this.#store(name, value)) this.#unsaved.set(name, { value, overwrites: this.#textOf(name) });
    this.#listeners.onChange?.(name);
  }

  remove(name: string): void {
    for (const names of [this.#seen, this.#unsaved, this.#obsolete]) names.delete(name);
    this.#try(() => this.#storage.removeItem(this.#prefix + name));
    this.#listeners.onChange?.(name);
  }

  /** For an item that a new one has replaced. It stays in storage until the new one is safely there. */
  removeWhenSaved(name: string): void {
    this.#unsaved.delete(name);
    if (this.isFailing && this.#textOf(name) !== undefined) this.#obsolete.add(name);
    else this.remove(name);
  }

  removeAll(): void {
    this.#obsolete.clear();
    for (const name of this.namesFrom('')) this.remove(name);
  }

  /** Sends the other tabs a storage event with this name, and leaves nothing stored. */
  signal(name: string): void {
    if (this.#set(name, '')) this.#try(() => this.#storage.removeItem(this.#prefix + name));
  }

  flush(): void {
    if (!this.#prefix) return;
    for (const [name, { value, overwrites }] of this.#unsaved) {
      if (this.#textOf(name) !== overwrites || this.#store(name, value)) this.#unsaved.delete(name);
    }
    if (!this.isFailing) for (const name of this.#obsolete) this.remove(name);
  }

  /** Keeps a damaged item under another name, so that it can still be repaired. */
  setAside(name: string, cause: string): void {
    const seen = this.#seen.get(name);
    this.#unsaved.delete(name);
    if (!seen) return;
    this.#markUnreadable(name, seen.text, cause);
    if (this.#set(`unreadable.${name}`, seen.text)) this.remove(name);
  }

  #parse(name: string, text: string, isValid: Check, expectedVersion: number): void {
    this.#seen.set(name, { text });
    try {
      const item: unknown = JSON.parse(text);
      const { version, ...value } = isObject(item) ? item : { version: undefined };
      // A newer release may be running in another tab, so its item stays until the name is needed.
      if (typeof version === 'number' && version > STORED_VERSION)
        this.#markUnreadable(name, text, `its version is ${version}`);
      else if (version === expectedVersion && isValid(value)) this.#seen.set(name, { text, value });
      else throw new Error('it is damaged');
    } catch (error) {
      this.setAside(name, (error as Error).message);
    }
  }

  #markUnreadable(name: string, text: string, cause: string): void {
    this.#seen.set(name, { text });
    this.#listeners.report?.(
      'bad-storage',
      `${this.#prefix + name} cannot be read and is set aside: ${cause}`,
    );
  }

  #store(name: string, value: object): boolean {
    const seen = this.#seen.get(name);
    if (!this.#prefix || (seen && !seen.value && !this.#set(`unreadable.${name}`, seen.text))) return false;
    const text = JSON.stringify({ version: STORED_VERSION, ...value });
    if (!this.#set(name, text)) return false;
    this.#seen.set(name, { text, value });
    return true;
  }

  #textOf(name: string): string | undefined {
    return this.#try(() => this.#storage.getItem(this.#prefix + name)) ?? undefined;
  }

  #set(name: string, text: string): boolean {
    return !!this.#try(() => {
      this.#storage.setItem(this.#prefix + name, text);
      return true;
    });
  }

  #try<Result>(use: () => Result): Result | undefined {
    if (!this.#prefix) return undefined;
    try {
      return use();
    } catch (error) {
      if (!this.#hasReportedRefusal)
        this.#listeners.report?.('storage-refused', `the game cannot be saved: ${(error as Error).message}`);
      this.#hasReportedRefusal = true;
      return undefined;
    }
  }
}
