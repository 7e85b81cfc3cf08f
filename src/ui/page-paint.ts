/**
 * Finds out what a page has painted, by custom property or by part. It asks a hidden likeness of the
 * frame, in a theme of one telling colour, since trying that on the frame would restyle every card twice.
 */
import { div, setAttributes } from './board/nodes.js';

export interface Paint {
  /** The parts that have a colour or a background of the page's. */
  readonly painted: readonly Element[];
  /** Those of them that have its background. */
  readonly filled: readonly Element[];
  readonly hasAccent: boolean;
  readonly hasBack: boolean;
  readonly hasFaces: boolean;
}

/** The one colour of the theme `unpainted`, by which a part shows that the page has left it alone. */
const UNPAINTED = 'rgb(1, 2, 3)';
const CLEAR = 'rgba(0, 0, 0, 0)';

function isFilled(part: Element): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(part);
  // No picture reads `none`, once for each layer.
  return backgroundImage.includes('(') || (backgroundColor !== UNPAINTED && backgroundColor !== CLEAR);
}

const isPainted = (part: Element) => getComputedStyle(part).color !== UNPAINTED || isFilled(part);

/** The frame and its parts, but for the cards and piles. */
export const partsOf = (frame: HTMLElement): Element[] => [
  frame,
  ...frame.querySelectorAll('[part]:not(.baize *)'),
];

/** Bare copies of the parts and of all that holds them, by their originals. */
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
