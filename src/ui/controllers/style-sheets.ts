import type { CSSResult, CSSResultOrNative, ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../page.js';
import { withGameName } from '../styles/index.js';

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

/** The added styles with a game's name put in. The elements of one game share them. */
const namedStyles = new Map<string, Map<CSSResult, CSSResult>>();

function named(gameName: string, style: CSSResult): CSSResult {
  const styles = namedStyles.get(gameName) ?? new Map<CSSResult, CSSResult>();
  namedStyles.set(gameName, styles);
  if (!styles.has(style)) styles.set(style, withGameName(gameName, style.cssText));
  return styles.get(style)!;
}

/**
 * Adopts the styles in the element's current document. The browser drops them when the element moves to another
 * document.
 */
export class StyleSheetsController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #gameName: string;
  readonly #added = new Set<CSSResult>();

  constructor(host: ReactiveElement, gameName: string) {
    this.#host = host;
    this.#gameName = gameName;
    host.addController(this);
  }

  /** Adds styles for good, because every change of the style sheets makes the browser restyle all the cards. */
  readonly add = (styles: readonly CSSResult[]): void => {
    const { size } = this.#added;
    for (const style of styles) this.#added.add(named(this.#gameName, style));
    if (this.#added.size > size) this.#adopt();
  };

  hostConnected(): void {
    if ((this.#host.renderRoot as ShadowRoot).adoptedStyleSheets?.length === 0) this.#adopt();
  }

  #adopt(): void {
    const { constructor, ownerDocument, renderRoot } = this.#host;
    const root = renderRoot as ShadowRoot | undefined;
    // A document without a window, such as that of a `<template>`, cannot have constructed style sheets.
    if (!root?.adoptedStyleSheets || !ownerDocument.defaultView) return;
    // The styles of a subclass stay last, so that they still override those of the dialogs.
    const [own, ...ofSubclass] = (constructor as typeof ReactiveElement).elementStyles;
    adoptStyles(root, [own, ...this.#added, ...ofSubclass]);
  }
}
