// The table's nodes last for the life of the element and are changed in place, outside Lit.

/** An attribute that is false or undefined is left out. */
export type Attributes = Record<string, string | number | false | undefined>;

/** Touches only what differs, so that drawing the same thing again costs the browser nothing. */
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

/** The names that apply, as for `class` or `part`. */
export const names = (...candidates: (string | false | undefined)[]): string =>
  candidates.filter(Boolean).join(' ');

/** Through the style object, since a strict content security policy forbids the attribute. */
export function setLengths(node: HTMLElement, lengths: Record<string, number>): void {
  for (const [name, length] of Object.entries(lengths)) node.style.setProperty(name, `${length}px`);
}
