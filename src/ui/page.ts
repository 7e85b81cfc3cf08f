// Functions for the host page that contains a node. That page may not be the one that loaded the script.

export const windowOf = (node: Node): Window & typeof globalThis => node.ownerDocument?.defaultView ?? window;

/** Returns the element, followed by the host of each shadow root that contains it. */
export function withShadowHosts(element: Element): Element[] {
  const root = element.getRootNode();
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as ShadowRoot).host;
  return host ? [element, ...withShadowHosts(host)] : [element];
}

export const closestAcrossShadowRoots = (element: Element, selector: string): Element | undefined =>
  withShadowHosts(element).flatMap((inner) => inner.closest(selector) ?? [])[0];

function ancestorsOf(element: Element): Element[] {
  const parent = element.parentElement ?? withShadowHosts(element)[1];
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

function focusedIn(root: DocumentOrShadowRoot): HTMLElement | undefined {
  const element = root.activeElement as HTMLElement | null;
  const inner = element?.shadowRoot ?? (element as HTMLIFrameElement | null)?.contentDocument;
  return (inner && focusedIn(inner)) ?? element ?? undefined;
}

/** The element that has the focus. The search covers shadow roots, and the frames and parent pages of this origin. */
export function focusedOnPage(node: Node): HTMLElement | undefined {
  const { frameElement, document } = windowOf(node);
  return frameElement ? focusedOnPage(frameElement) : focusedIn(document);
}

/** Focuses the node without scrolling. Android ignores `preventScroll`, so the scroll positions are restored. */
export function focusInPlace(node: HTMLElement | null | undefined): void {
  if (!node || node.matches(':focus')) return;
  const places = ancestorsOf(node).map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop }));
  node.focus({ preventScroll: true });
  for (const { box, left, top } of places) {
    if (box.scrollLeft !== left || box.scrollTop !== top) box.scrollTo({ left, top, behavior: 'instant' });
  }
}

/**
 * Calls `callback` after the document is parsed, unless the document or a shadow root around the element contains
 * the tag.
 */
export function unlessPageHas(element: Element, tag: string, callback: () => void): void {
  const { ownerDocument } = element;
  const hasTag = (inner: Element) => (inner.getRootNode() as ParentNode).querySelector(tag);
  const check = () => withShadowHosts(element).some(hasTag) || callback();
  if (ownerDocument.readyState === 'loading') ownerDocument.addEventListener('DOMContentLoaded', check);
  else queueMicrotask(check);
}
