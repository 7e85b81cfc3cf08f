// Reads the table as a visitor sees it: from parts and their boxes, never from the element's own state.
// The monkey's page imports this too, so it imports nothing.

const NEAR_PX = 1.5;
const SMALLEST_CARD_PX = 10;

/** The first node with all of the part names. */
export const part = (element, ...names) =>
  element.shadowRoot.querySelector(names.map((name) => `[part~="${name}"]`).join(''));

export const card = (element, name) => part(element, `card-${name.toLowerCase()}`);
export const pile = (element, name) => part(element, `pile-${name.toLowerCase()}`);

/** The card parts of a pile, bottom card first. */
export const cardsIn = (element, name) => [
  ...pile(element, name).closest('[role="group"]').querySelectorAll('[part~="card"]'),
];

/** The top card of a pile, or its bare place. */
export const topOf = (element, name) => cardsIn(element, name).at(-1) ?? pile(element, name);

/** The card that a move takes hold of, and where it goes. */
export function endsOf(element, move) {
  const [, from, to, count = 1] = /^(w|t\d|f.)(t\d|f.)(?::(\d+))?$/.exec(move);
  return [cardsIn(element, from).at(-count), topOf(element, to)];
}

export const animationsOf = (element) =>
  element.shadowRoot.getAnimations().filter(({ playState }) => playState === 'running');

const faceOf = (node) => /\bcard-(\w\w)\b/.exec(node.part.value)?.[1].toUpperCase() ?? '??';

function pilesOf({ stock, waste, foundations, tableau }) {
  const hidden = (cards) => cards.map(() => '??');
  return [
    ['s', hidden(stock)],
    ['w', waste],
    ...Object.entries(foundations).map(([suit, cards]) => [`f${suit}`, cards]),
    ...tableau.map(({ down, up }, index) => [`t${index + 1}`, [...hidden(down), ...up]]),
  ];
}

const isWithin = (inner, outer, slack = NEAR_PX) =>
  inner.left >= outer.left - slack &&
  inner.top >= outer.top - slack &&
  inner.right <= outer.right + slack &&
  inner.bottom <= outer.bottom + slack;

const depthOf = (node) => Number(getComputedStyle(node.parentNode).zIndex);

function* faultsOfPile(element, name, expected) {
  const nodes = cardsIn(element, name);
  const shown = nodes.map(faceOf);
  if (shown.join() !== expected.join()) yield `${name} shows [${shown}], not [${expected}]`;

  const table = element.getBoundingClientRect();
  const place = pile(element, name).getBoundingClientRect();
  const boxes = nodes.map((node) => node.getBoundingClientRect());
  for (const [index, box] of boxes.entries()) {
    const which = `card ${index + 1} of ${name}`;
    const below = boxes[index - 1];
    const isInPlace =
      name[0] === 't'
        ? Math.abs(box.left - place.left) < NEAR_PX &&
          (below ? box.top > below.top : Math.abs(box.top - place.top) < NEAR_PX)
        : // The waste fans out, and the stock has a thickness.
          isWithin(box, place, { w: place.height, s: place.width / 4 }[name]);
    if (box.width < SMALLEST_CARD_PX) yield `${which} is ${box.width} px wide`;
    else if (!isWithin(box, table)) yield `${which} is off the table`;
    else if (!isInPlace) yield `${which} is out of place`;
    if (below && depthOf(nodes[index]) <= depthOf(nodes[index - 1])) yield `${which} is under the one before`;
  }
}

/** Every way in which the cards at rest differ from `element.game.position`. */
export function faultsOnScreen(element) {
  const count = element.shadowRoot.querySelectorAll('[part~="card"]').length;
  return [
    ...(count === 52 ? [] : [`${count} cards are on the table`]),
    ...(part(element, 'dragging') ? ['a card is still being dragged'] : []),
    ...pilesOf(element.game.position).flatMap(([name, cards]) => [...faultsOfPile(element, name, cards)]),
  ];
}
