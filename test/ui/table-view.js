// The table as it is seen: read from where the cards lie on the screen, and from nothing else.
import { expect } from '@open-wc/testing';
import { eventually, marked, nameOf, parts, pile } from './page.js';

export const COLUMNS = ['t1', 't2', 't3', 't4', 't5', 't6', 't7'];
export const FOUNDATIONS = ['fC', 'fD', 'fH', 'fS'];
export const PILES = ['s', 'w', ...FOUNDATIONS, ...COLUMNS];

export const boxOf = (node) => node.getBoundingClientRect();

const isNear = (a, b) => Math.abs(a - b) < 1.5;

function liesOn(name, base, box) {
  const [isAbove, isBeside] = [isNear(box.left, base.left), isNear(box.top, base.top)];
  if (name[0] === 't') return isAbove && box.top > base.top - 1;
  if (name !== 'w') return isAbove && Math.abs(box.top - base.top) < base.width / 8;
  const isFannedDown = isAbove && box.top > base.top && box.top < base.bottom;
  return isFannedDown || (isBeside && Math.abs(box.left - base.left) < base.width + 1);
}

/** The card parts that lie on a pile, bottom card first. */
export function cardsOn(el, name) {
  const base = boxOf(pile(el, name));
  return parts(el, 'card')
    .map((node) => ({ node, box: boxOf(node) }))
    .filter(({ box }) => liesOn(name, base, box))
    .sort((a, b) => Math.round(a.box.top - b.box.top) || Math.round(a.box.left - b.box.left))
    .map(({ node }) => node);
}

const tableShown = (el) =>
  Object.fromEntries(PILES.map((name) => [name, cardsOn(el, name).map(nameOf).join(' ')]));

function tableOf({ stock, waste, foundations, tableau }) {
  const backs = (cards) => cards.map(() => '##');
  const columns = tableau.map(({ down, up }) => [...backs(down), ...up]);
  const cards = [backs(stock), waste, ...FOUNDATIONS.map((name) => foundations[name[1]]), ...columns];
  return Object.fromEntries(PILES.map((name, index) => [name, cards[index].join(' ')]));
}

/** All 52 cards come to rest where the game has them, and none is held. */
export const expectTidyTable = (el) =>
  eventually(() => {
    expect(tableShown(el)).to.deep.equal(tableOf(el.game.position));
    expect([...marked(el, 'dragging'), ...marked(el, 'selected')]).to.deep.equal([]);
  });

/** The card or pile that is painted on top at a point. */
export function seenAt(el, { x, y }) {
  const top = el.shadowRoot
    .elementsFromPoint(x, y)
    .find((node) => node.matches('[part~=card], [part~=pile]'));
  return top && nameOf(top);
}

export function expectInside(node, outer, message = nameOf(node)) {
  const [box, room] = [boxOf(node), boxOf(outer)];
  const margins = [
    box.left - room.left,
    box.top - room.top,
    room.right - box.right,
    room.bottom - box.bottom,
  ];
  expect(Math.min(...margins), `${message} sticks out`).to.be.above(-1);
}

/** The card that a move picks up, and the piles that it goes between. */
export function partsOfMove({ position }, move) {
  const [, from, to, count = 1] = /^(w|t\d|f.)(t\d|f.)(?::(\d+))?$/.exec(move);
  const cards = { w: position.waste, f: position.foundations[from[1]], t: position.tableau[from[1] - 1]?.up };
  return { from, to, count: Number(count), lifted: cards[from[0]].at(-count) };
}
