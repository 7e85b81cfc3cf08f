import { isObject } from '../../core/errors.js';
import type { Notifier } from '../events.js';
import type { Check } from './shapes.js';

/** What is used of `localStorage`. Any call may throw. */
export interface Storage {
  names(): string[];
  getItem(name: string): string | null;
  setItem(name: string, text: string): void;
  removeItem(name: string): void;
}

const STORED_VERSION = 2;

/**
 * The JSON items under one `storage-key`. It never throws: what it cannot do, it reports. Without a
 * key it holds nothing and takes nothing, just as storage that is forbidden, but says nothing of it.
 */
export class StoredItems {
  readonly #storage: Storage;
  readonly #report: Notifier['report'];
  /** The text last seen of each item, and its value unless it was unreadable. */
  readonly #seen = new Map<string, { readonly text: string; readonly value?: object }>();
  #prefix = '';
  #hasRefused = false;

  constructor(storage: Storage, report: Notifier['report']) {
    this.#storage = storage;
    this.#report = report;
  }

  get isOpen(): boolean {
    return !!this.#prefix;
  }

  open(prefix: string): void {
    this.#prefix = prefix;
    this.#hasRefused = false;
    this.#seen.clear();
  }

  /** The name here of an item of the whole storage. One with a colon is under a longer key. */
  nameOf(fullName: string): string | undefined {
    const name = this.isOpen && fullName.startsWith(this.#prefix) ? fullName.slice(this.#prefix.length) : ':';
    return name.includes(':') ? undefined : name;
  }

  namesFrom(start: string): string[] {
    const names = (this.#attempt(() => this.#storage.names()) ?? []).flatMap(
      (name) => this.nameOf(name) ?? [],
    );
    const present = new Set(names);
    for (const name of this.#seen.keys()) if (!present.has(name)) this.#seen.delete(name);
    return names.filter((name) => name.startsWith(start));
  }

  /** The same object until someone writes another. Undefined when there is none that can be read. */
  read<Value extends object>(name: string, isSound: Check, version = STORED_VERSION): Value | undefined {
    const text = this.#attempt(() => this.#storage.getItem(this.#prefix + name));
    if (typeof text !== 'string') return undefined;
    if (this.#seen.get(name)?.text !== text) this.#parse(name, text, isSound, version);
    return this.#seen.get(name)?.value as Value | undefined;
  }

  /** For an item that nobody changes once it is written. */
  readOnce<Value extends object>(name: string, isSound: Check): Value | undefined {
    return (this.#seen.get(name)?.value as Value | undefined) ?? this.read(name, isSound);
  }

  /** In characters, as it was last read or written. */
  sizeOf(name: string): number {
    return this.#seen.get(name)?.text.length ?? 0;
  }

  /** False when storage refused. Read the item first, so that an unreadable one is not overwritten. */
  write(name: string, value: object): boolean {
    const seen = this.#seen.get(name);
    if (seen && !seen.value && !this.#moveAside(name)) return false;
    const text = JSON.stringify({ version: STORED_VERSION, ...value });
    if (!this.#set(name, text)) return false;
    this.#seen.set(name, { text, value });
    return true;
  }

  remove(name: string): void {
    this.#seen.delete(name);
    this.#attempt(() => this.#storage.removeItem(this.#prefix + name));
  }

  removeAll(): void {
    for (const name of this.namesFrom('')) this.remove(name);
  }

  /** Keeps an item that was read, and has proved damaged, for a repair. */
  setAside(name: string, cause: string): void {
    const seen = this.#seen.get(name);
    if (!seen) return;
    this.#markUnreadable(name, seen.text, cause);
    this.#moveAside(name);
  }

  #parse(name: string, text: string, isSound: Check, version: number): void {
    this.#seen.set(name, { text });
    try {
      const value: unknown = JSON.parse(text);
      const found = isObject(value) ? value.version : undefined;
      // A newer release may be at work in another tab, so its item stays until the name is needed.
      if (typeof found === 'number' && found > STORED_VERSION)
        this.#markUnreadable(name, text, `its version is ${found}`);
      else if (found === version && isSound(value)) {
        // So that it is the same as what was written.
        delete (value as { version?: number }).version;
        this.#seen.set(name, { text, value: value as object });
      } else throw new Error('it is damaged');
    } catch (error) {
      this.setAside(name, (error as Error).message);
    }
  }

  #markUnreadable(name: string, text: string, cause: string): void {
    this.#seen.set(name, { text });
    this.#report('bad-storage', `${this.#prefix + name} cannot be read and is set aside: ${cause}`);
  }

  #moveAside(name: string): boolean {
    const isCopied = this.#set(`unreadable.${name}`, this.#seen.get(name)!.text);
    if (isCopied) this.remove(name);
    return isCopied;
  }

  #set(name: string, text: string): boolean {
    return !!this.#attempt(() => {
      this.#storage.setItem(this.#prefix + name, text);
      return true;
    });
  }

  #attempt<Result>(use: () => Result): Result | undefined {
    if (!this.isOpen) return undefined;
    try {
      return use();
    } catch (error) {
      if (!this.#hasRefused)
        this.#report('storage-refused', `the game cannot be saved: ${(error as Error).message}`);
      this.#hasRefused = true;
      return undefined;
    }
  }
}

/** One kind of thing in the store. What storage does not take it holds in memory, and offers again. */
export interface Collection {
  readonly hasUnsaved: boolean;
  /** Goes up with each change that is made here. */
  readonly changeCount: number;
  /** Someone else has changed an item or, with null, any. False when it is none of these. */
  notice(name: string | null): boolean;
  flush(): void;
  dropUnsaved(): void;
}
