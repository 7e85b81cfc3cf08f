import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Storage } from '../../session/storage/stored-items.js';

/** The browser tells only other tabs of a write, so the games on this page tell each other. */
const connected = new Set<StorageController>();

/** Merely naming a storage can throw, so `area` is called only when it is used. */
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

/** The browser's storage, and word of what others write to it. */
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

  /** Gets the item's name, or null when any may have changed. */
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

  /** The first such listener makes the browser open its storage, which a game without a key need not wait for. */
  #listen(): void {
    if (this.#isUsed && connected.has(this)) addEventListener('storage', this.#onStorage);
  }
}

export function pageLoad(): { id: number; isReturn: boolean } {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return { id: performance.timeOrigin, isReturn: ['reload', 'back_forward'].includes(navigation?.type) };
}
