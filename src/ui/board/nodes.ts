// The board's nodes live as long as the element, and are updated directly instead of through Lit.

/** A value of false or undefined removes the attribute. */
export type Attributes = Record<string, string | number | false | undefined>;

/** Writes only the attributes that differ, so that an unchanged node causes no work for the browser. */
export function setAttributes(node: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
}

export function div(attributes: Attributes = {}, ...children: Node[]): HTMLDivElement {
  const node = document.createElement('div');
  setAttributes(node, attributes);
  node.append(...children);
  return node;
}

/** Joins the names that are not false or undefined, for a `class` or `part` attribute. */
export const names = (...candidates: (string | false | undefined)[]): string =>
  candidates.filter(Boolean).join(' ');

/** This uses the `style` object, because a strict content security policy forbids the `style` attribute. */
export function setLengths(node: HTMLElement, lengths: Record<string, number>): void {
  for (const [name, length] of Object.entries(lengths)) node.style.setProperty(name, `${length}px`);
}
