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
const CLEAR = 'rgba(0, 0, 0, 0)';

function isFilled(part: Element): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(part);
  // Without an image the value is `none` for each layer. Every image, such as `url(…)`, contains a parenthesis.
  return backgroundImage.includes('(') || (backgroundColor !== UNPAINTED && backgroundColor !== CLEAR);
}

const isPainted = (part: Element) => getComputedStyle(part).color !== UNPAINTED || isFilled(part);

/** Returns the frame and its parts, except the cards and piles. */
export const partsOf = (frame: HTMLElement): Element[] => [
  frame,
  ...frame.querySelectorAll('[part]:not(.baize *)'),
];

/** Copies the parts and their ancestors without their content. Returns a map from each original to its copy. */
function likenessesOf(frame: HTMLElement, parts: readonly Element[]): Map<Element, Element> {
  const likenesses = new Map<Element, Element>();
  function copy(node: Element): Element {
    if (likenesses.has(node)) return likenesses.get(node)!;
    const likeness = document.createElement(node.localName);
    for (const name of ['class', 'part'])
      setAttributes(likeness, { [name]: node.getAttribute(name) ?? false });
    likenesses.set(node, likeness);
    if (node !== frame) copy(node.parentElement!).append(likeness);
    return likeness;
  }
  for (const part of parts) copy(part);
  return likenesses;
}

export function paintOf(frame: HTMLElement): Paint {
  const parts = partsOf(frame);
  const likenesses = likenessesOf(frame, parts);
  const trial = likenesses.get(frame)!;
  const back = div({ class: 'card face-down', part: 'card face-down' });
  const art = div({ part: 'art' });
  trial.setAttribute('data-theme', 'unpainted');
  trial.append(back, div({ class: 'card', part: 'card face-up' }, art));
  const hidden = div({ hidden: '' }, trial);
  frame.parentNode!.append(hidden);
  const paint = {
    painted: parts.filter((part) => isPainted(likenesses.get(part)!)),
    filled: parts.filter((part) => isFilled(likenesses.get(part)!)),
    hasAccent: !!getComputedStyle(trial).getPropertyValue('--_page-accent'),
    hasBack: isFilled(back),
    hasFaces: getComputedStyle(art).display === 'none',
  };
  hidden.remove();
  return paint;
}
