import type { Storage } from '../../session/storage/store.js';

/** The browser tells only other tabs of a write, so the games on this page tell each other. */
const watchers = new Set<(key: string | null, writer?: Storage) => void>();

/** Merely naming `localStorage` can throw, so it is named only when it is used. */
export function sharedStorage(): Storage {
  const storage: Storage = {
    getItem: (key) => localStorage.getItem(key),
    setItem(key, text) {
      localStorage.setItem(key, text);
      queueMicrotask(() => watchers.forEach((watcher) => watcher(key, storage)));
    },
  };
  return storage;
}

/** Calls back with the key when anyone but `own` writes; with null when storage is cleared. */
export function watchStorage(own: Storage, onWrite: (key: string | null) => void, signal: AbortSignal): void {
  const watcher = (key: string | null, writer?: Storage) => writer !== own && onWrite(key);
  watchers.add(watcher);
  signal.addEventListener('abort', () => watchers.delete(watcher));
  addEventListener('storage', ({ key }) => watcher(key), { signal });
}
