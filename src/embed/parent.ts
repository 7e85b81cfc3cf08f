// The page around the frame: what it is told, and whose saved games the frame opens.
//
// Each embedding site has its own storage, and messages go only to the site whose storage is open. No site can
// therefore hear about a game that was played on another site, or on the site that hosts this page.

const isFramed = parent !== window;

/** Undefined when the parent page hides its origin, or has none, as with a file. */
function findParentOrigin(): string | undefined {
  // Older versions of Firefox have only the referrer.
  const origin = location.ancestorOrigins?.[0] ?? (document.referrer && new URL(document.referrer).origin);
  return /^https?:/.test(origin) ? origin : undefined;
}

const parentOrigin = isFramed ? findParentOrigin() : undefined;

/** A sandbox, or a browser that blocks third-party storage, throws as soon as `localStorage` is read. */
function hasStorage(): boolean {
  try {
    return !!localStorage;
  } catch {
    return false;
  }
}

/** The key under which the games of the address's `storage-key` are saved. It is empty if they cannot be saved. */
export function scopedStorageKey(key: string): string {
  const scope = isFramed ? parentOrigin : 'top';
  return key && scope && hasStorage() ? `embed ${scope} ${key}` : '';
}

export function tellParent(type: string, detail: unknown): void {
  if (isFramed) parent.postMessage({ type, detail }, parentOrigin ?? '*');
}
