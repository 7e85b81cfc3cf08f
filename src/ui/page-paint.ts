/**
 * Detects which parts the host page has styled, through custom properties or `::part()`. It gives a hidden copy of
 * the frame a theme with a single marker colour, and looks for other colours. Testing the real frame would restyle
 * every card twice.
 */
import { div, setAttributes } from './board/nodes.js';

export interface Paint {
  /** The parts whose colour or background is set by the host page. */
  readonly painted: readonly Element[];
  /** The parts whose background is set by the host page. */
  readonly filled: readonly Element[];
  readonly hasAccent: boolean;
  readonly hasBack: boolean;
  readonly hasFaces: boolean;
}

/** The only colour of the `unpainted` theme. A part that still has this colour was not styled by the host page. */
const UNPAINTED = 'rgb(1, 2, 3)';
const TRANSPARENT = 'rgba(0, 0, 0, 0)';

function isFilled(part: Element): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(part);
  // Without an image the value is `none` for each layer. Every image, such as `url(…)`, contains a parenthesis.
  return backgroundImage.includes('(') || (backgroundColor !== UNPAINTED && backgroundColor !== TRANSPARENT);
}

const isPainted = (part: Element) => getComputedStyle(part).color !== UNPAINTED || isFilled(part);

/** Returns the frame and its parts, except the cards and piles. */
export const partsOf = (frame: HTMLElement): Element[] => [
  frame,
  ...frame.querySelectorAll('[part]:not(.baize *)'),
];

/** Copies the parts and their ancestors without their content. Returns a map from each original to its copy. */
function clonesOf(frame: HTMLElement, parts: readonly Element[]): Map<Element, Element> {
  const clones = new Map<Element, Element>();
  function copy(node: Element): Element {
    if (clones.has(node)) return clones.get(node)!;
    const clone = document.createElement(node.localName);
    for (const name of ['class', 'part']) setAttributes(clone, { [name]: node.getAttribute(name) ?? false });
    clones.set(node, clone);
    if (node !== frame) copy(node.parentElement!).append(clone);
    return clone;
  }
  for (const part of parts) copy(part);
  return clones;
}

export function paintOf(frame: HTMLElement): Paint {
  const parts = partsOf(frame);
  const clones = clonesOf(frame, parts);
  const probe = clones.get(frame)!;
  const back = div({ class: 'card face-down', part: 'card face-down' });
  const art = div({ part: 'art' });
  probe.setAttribute('data-theme', 'unpainted');
  probe.append(back, div({ class: 'card', part: 'card face-up' }, art));
  const hidden = div({ hidden: '' }, probe);
  frame.parentNode!.append(hidden);
  const paint = {
    painted: parts.filter((part) => isPainted(clones.get(part)!)),
    filled: parts.filter((part) => isFilled(clones.get(part)!)),
    hasAccent: !!getComputedStyle(probe).getPropertyValue('--_page-accent'),
    hasBack: isFilled(back),
    hasFaces: getComputedStyle(art).display === 'none',
  };
  hidden.remove();
  return paint;
}
