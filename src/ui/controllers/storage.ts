import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Storage } from '../../session/storage/stored-items.js';

/** The browser sends `storage` events only to other tabs, so the elements on one page notify each other. */
const connected = new Set<StorageController>();

/** Even reading `window.localStorage` can throw, so `area` is called only when the storage is needed. */
const storageIn = (area: () => globalThis.Storage, onWrite?: (name: string) => void): Storage => ({
  names: () => Object.keys(area()),
  getItem: (name) => area().getItem(name),
  setItem(name, text) {
    area().setItem(name, text);
    onWrite?.(name);
  },
  removeItem(name) {
    area().removeItem(name);
    onWrite?.(name);
  },
});

/** Gives access to the browser's storage, and reports writes by other tabs and other elements. */
export class StorageController implements ReactiveController {
  readonly storage = storageIn(
    () => {
      this.#isUsed = true;
      this.#listen();
      return localStorage;
    },
    (name) => queueMicrotask(() => connected.forEach((other) => other !== this && other.#onChange(name))),
  );
  readonly tabStorage = storageIn(() => sessionStorage);

  /** Receives the name of the changed item, or null when any item may have changed. */
  readonly #onChange: (itemName: string | null) => void;
  readonly #onStorage = ({ key }: StorageEvent) => this.#onChange(key);
  #isUsed = false;

  constructor(host: ReactiveControllerHost, onChange: (itemName: string | null) => void) {
    this.#onChange = onChange;
    host.addController(this);
  }

  hostConnected(): void {
    connected.add(this);
    this.#listen();
    this.#onChange(null);
  }

  hostDisconnected(): void {
    connected.delete(this);
    removeEventListener('storage', this.#onStorage);
  }

  /**
   * Adding a `storage` listener makes the browser open its storage. A game without a storage key should not wait
   * for that.
   */
  #listen(): void {
    if (this.#isUsed && connected.has(this)) addEventListener('storage', this.#onStorage);
  }
}

export function pageLoad(): { id: number; isReturn: boolean } {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return { id: performance.timeOrigin, isReturn: ['reload', 'back_forward'].includes(navigation?.type) };
}
