import { focusedOnPage, focusInPlace, windowOf } from '../page.js';

/** When something covers the table, the first of these that can take the focus gets it. */
const COVERS = ['.content', '.cover button', '.cover'];

/** The user may be typing in these. A frame stands for a field that this page cannot see. */
const FIELDS = ':read-write, iframe';

interface Placing {
  readonly isCovered: boolean;
  readonly hasChanged: boolean;
  /** A selector for the control that the open dialog prefers. */
  readonly target?: string;
}

/**
 * Moves the focus into a dialog and back. It takes the focus from the rest of the host page only for a dialog that
 * the user asked for there.
 */
export class DialogFocus {
  readonly #host: HTMLElement;
  readonly #focusTable: () => void;
  #hadFocus = false;
  #opener: HTMLElement | null = null;
  /** What had the focus on the host page when the user asked for the dialog. */
  #pageOpener: HTMLElement | undefined;
  #mayTakeFocus = false;

  constructor(host: HTMLElement, focusTable: () => void) {
    this.#host = host;
    this.#focusTable = focusTable;
  }

  /** Call this when the host page opens a dialog. Without a recent click or key, the user did not ask for it. */
  notePageRequest(): void {
    const host = this.#host;
    const focused = focusedOnPage(host);
    const isByUser = windowOf(host).navigator.userActivation?.isActive;
    if (!isByUser || !focused || focused.matches(FIELDS) || host.shadowRoot?.activeElement) return;
    this.#pageOpener = focused;
    this.#mayTakeFocus = true;
  }

  /** Call this after a render in which the dialog that was asked for is shown. */
  takeFromPage(): void {
    // The user may have gone on to something else while the dialog was loading.
    const takes = this.#mayTakeFocus && focusedOnPage(this.#host) === this.#pageOpener;
    this.#mayTakeFocus = false;
    this.#hadFocus ||= takes;
  }

  /** Call this after a render in which no dialog that was asked for is shown or loading. */
  returnToPage(): void {
    const opener = this.#pageOpener;
    this.#pageOpener = undefined;
    if (!opener || !this.#hadFocus || opener.matches('body')) return;
    focusInPlace(opener);
    this.#hadFocus = focusedOnPage(this.#host) !== opener;
  }

  /** Call this before a render. `isCovered` says whether a dialog or the pause cover is on screen. */
  remember({ isCovered }: { isCovered: boolean }): void {
    const host = this.#host;
    this.#hadFocus = host.contains((host.getRootNode() as Document).activeElement);
    if (!isCovered) this.#opener = host.shadowRoot!.activeElement as HTMLElement | null;
  }

  /** Call this last after a render. */
  place({ isCovered, hasChanged, target }: Placing): void {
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
      // Orca reads on from the caret, and Firefox leaves that where the previous dialog was.
      if (candidate?.matches('.content')) this.#host.ownerDocument.getSelection()?.collapse(candidate);
      if (candidate && root.activeElement === candidate) return;
    }
    this.#focusTable();
  }

  /** Call this when the element is removed. Chromium would keep it in memory for as long as it has the caret. */
  releaseCaret(): void {
    const page = this.#host.ownerDocument;
    const selection = page.getSelection();
    if (this.#hadFocus && page.activeElement === page.body && selection?.isCollapsed)
      selection.removeAllRanges();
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
