/**
 * Registers the element. It does nothing on a server, or if another copy of the game has already registered the
 * tag.
 */
export function define(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
