import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Storage } from '../../session/storage/store.js';

/** The browser tells only other tabs of a write, so the games on this page tell each other. */
const connected = new Set<StorageController>();

/** `localStorage`, and word of what others write to it. Merely naming it can throw, so that waits for its use. */
export class StorageController implements ReactiveController, Storage {
  /** Gets the item's name, or null when any may have changed. */
  readonly #onChange: (itemName: string | null) => void;
  readonly #onStorage = ({ key }: StorageEvent) => this.#onChange(key);

  constructor(host: ReactiveControllerHost, onChange: (itemName: string | null) => void) {
    this.#onChange = onChange;
    host.addController(this);
  }

  getItem(name: string): string | null {
    return localStorage.getItem(name);
  }

  setItem(name: string, text: string): void {
    localStorage.setItem(name, text);
    queueMicrotask(() => connected.forEach((other) => other !== this && other.#onChange(name)));
  }

  hostConnected(): void {
    connected.add(this);
    addEventListener('storage', this.#onStorage);
    this.#onChange(null);
  }

  hostDisconnected(): void {
    connected.delete(this);
    removeEventListener('storage', this.#onStorage);
  }
}
