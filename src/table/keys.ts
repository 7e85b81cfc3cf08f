/** The part of a `KeyboardEvent` that is read. */
export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  readonly shiftKey: boolean;
}

/** The Latin letter or digit that a key stands for on any keyboard layout, or else the key's own name. */
function plainKey({ key, code }: KeyPress): string {
  // WebKit on Linux has no name for Shift+Tab.
  if (code === 'Tab') return code;
  if (/^[?؟？]$/.test(key)) return '?';
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  // If the key types an ASCII character, use its physical position only for digits: Latin layouts move the
  // letters, but not the digits. The apostrophe does not count as ASCII here, because a Hebrew layout has it
  // on W.
  const byPlace = /^[ -&(-~]+$/.test(key) ? /^Digit(\d)$/ : /^(?:Key|Digit)(.)$/;
  return byPlace.exec(code)?.[1]?.toLowerCase() ?? key;
}

/**
 * What a key press means to the game: a key's name, or `redo`. Null for a shortcut that belongs to the
 * browser.
 */
export function keyMeant(press: KeyPress): string | null {
  const key = plainKey(press);
  // AltGr, which some layouts need for a question mark, arrives as Ctrl and Alt.
  if (press.altKey) return press.ctrlKey && key === '?' ? key : null;
  if (!press.ctrlKey && !press.metaKey) return key;
  if (key === 'z') return press.shiftKey ? 'redo' : 'u';
  return key === 'y' && !press.shiftKey ? 'redo' : null;
}
