import { focusInPlace } from '../page.js';

/** When something covers the table, the first of these that can take the focus gets it. */
const COVERS = ['.content', '.cover button', '.cover'];

/** Moves the focus into a dialog and back. It never takes the focus from the rest of the host page. */
export class DialogFocus {
  readonly #host: HTMLElement;
  readonly #focusTable: () => void;
  #hadFocus = false;
  #opener: HTMLElement | null = null;

  constructor(host: HTMLElement, focusTable: () => void) {
    this.#host = host;
    this.#focusTable = focusTable;
  }

  /** Call this before a render. `isCovered` says whether a dialog or the pause cover is on screen. */
  remember({ isCovered }: { isCovered: boolean }): void {
    const host = this.#host;
    this.#hadFocus = host.contains((host.getRootNode() as Document).activeElement);
    if (!isCovered) this.#opener = host.shadowRoot!.activeElement as HTMLElement | null;
  }

  /** Call this after a render. `target` is a selector for the control that the open dialog prefers. */
  place({
    isCovered,
    hasChanged,
    target,
  }: {
    isCovered: boolean;
    hasChanged: boolean;
    target?: string;
  }): void {
    if (!this.#hadFocus || (!hasChanged && this.#isFocusVisible())) return;
    const root = this.#host.shadowRoot!;
    const find = (selector: string | undefined) =>
      selector ? root.querySelector<HTMLElement>(selector) : null;
    const opener = hasChanged && this.#opener?.matches('button') ? this.#opener : null;
    // If the opener is in the tray, it is hidden by now, so the More button gets the focus instead.
    const candidates = isCovered
      ? [target, ...COVERS].map(find)
      : [opener, opener?.closest('.tray') && find('.more')];
    for (const candidate of candidates) {
      focusInPlace(candidate);
      if (candidate && root.activeElement === candidate) return;
    }
    this.#focusTable();
  }

  /** Keeps Tab inside the open panel, so that Esc can still close the panel. Returns false if no panel is open. */
  wrapsTab({ shiftKey }: KeyboardEvent): boolean {
    const root = this.#host.shadowRoot!;
    const controls = [
      ...root.querySelectorAll<HTMLElement>('.backdrop :is(button, input, select, textarea):enabled'),
    ]
      // A radio group has one tab stop, at its selected button. The calendar also has only one.
      .filter(
        (control) =>
          !control.matches('[type="radio"]:not(:checked), [tabindex="-1"]') &&
          control.getClientRects().length,
      );
    if (shiftKey) controls.reverse();
    const next = controls[controls.indexOf(root.activeElement as HTMLElement) + 1] ?? controls.at(0);
    next?.focus();
    return !!next;
  }

  #isFocusVisible(): boolean {
    const active = this.#host.shadowRoot!.activeElement ?? this.#host.querySelector(':focus');
    return !!active && (active.matches('.frame') || active.getClientRects().length > 0);
  }
}
