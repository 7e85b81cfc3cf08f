import type { CSSResultOrNative, ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../page.js';

/** A constructed style sheet works in only one document, so each document needs its own copies. */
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

/**
 * Adopts the styles in the element's current document. The browser drops them when the element moves to another
 * document.
 */
export class StyleSheetsController implements ReactiveController {
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const { constructor, ownerDocument, renderRoot } = this.#host;
    const root = renderRoot as ShadowRoot;
    // A document without a window, such as that of a `<template>`, cannot have constructed style sheets.
    if (ownerDocument.defaultView && root.adoptedStyleSheets?.length === 0)
      adoptStyles(root, (constructor as typeof ReactiveElement).elementStyles);
  }
}
