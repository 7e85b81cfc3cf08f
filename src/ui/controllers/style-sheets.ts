import type { CSSResultOrNative, ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../page.js';

/** A constructed style sheet belongs to one document, so each needs copies of its own. */
const copies = new WeakMap<Document, WeakMap<CSSResultOrNative, CSSStyleSheet>>();

const textOf = (style: CSSResultOrNative) =>
  'cssText' in style ? style.cssText : [...style.cssRules].map(({ cssText }) => cssText).join('');

function adoptStyles(root: ShadowRoot, styles: readonly CSSResultOrNative[]): void {
  const { ownerDocument } = root;
  const sheets = copies.get(ownerDocument) ?? new WeakMap<CSSResultOrNative, CSSStyleSheet>();
  copies.set(ownerDocument, sheets);
  root.adoptedStyleSheets = styles.map((style) => {
    const { CSSStyleSheet } = windowOf(root);
    if (style instanceof CSSStyleSheet) return style;
    if (!sheets.has(style)) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(textOf(style));
      sheets.set(style, sheet);
    }
    return sheets.get(style)!;
  });
}

/** Gives the element its styles in whichever document it now is. The browser drops them on a move. */
export class StyleSheetsController implements ReactiveController {
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const { constructor, ownerDocument, renderRoot } = this.#host;
    const root = renderRoot as ShadowRoot;
    // A document with no window, such as a template's, can hold no style sheet.
    if (ownerDocument.defaultView && root.adoptedStyleSheets?.length === 0)
      adoptStyles(root, (constructor as typeof ReactiveElement).elementStyles);
  }
}
