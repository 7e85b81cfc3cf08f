/** The part of a `KeyboardEvent` that is read. */
export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  readonly shiftKey: boolean;
}

/** The Latin letter or the digit that a key stands for, on any layout; otherwise the key's own name. */
function plainKey({ key, code }: KeyPress): string {
  // WebKit on Linux has no name for Shift+Tab.
  if (code === 'Tab') return code;
  if (/^[?؟？]$/.test(key)) return '?';
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  // A Latin layout has the letters elsewhere, but every layout has the digits in the same place.
  // The apostrophe is left out, since it is what a Hebrew layout has on W.
  const byPlace = /^[ -&(-~]+$/.test(key) ? /^Digit(\d)$/ : /^(?:Key|Digit)(.)$/;
  return byPlace.exec(code)?.[1]?.toLowerCase() ?? key;
}

/** What a press means here: a key's name, or `redo`. Null for a shortcut that is the browser's. */
export function keyMeant(press: KeyPress): string | null {
  const key = plainKey(press);
  // AltGr, which some layouts need for a question mark, arrives as Ctrl and Alt.
  if (press.altKey) return press.ctrlKey && key === '?' ? key : null;
  if (!press.ctrlKey && !press.metaKey) return key;
  if (key === 'z') return press.shiftKey ? 'redo' : 'u';
  return key === 'y' && !press.shiftKey ? 'redo' : null;
}
