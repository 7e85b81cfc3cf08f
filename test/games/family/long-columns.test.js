import assert from 'node:assert/strict';
import { test } from 'node:test';
import { freecell } from '../../../src/games/freecell/definition.js';
import { spider } from '../../../src/games/spider/definition.js';
import { STRIPS } from '../../../src/table/layout.js';

/** What the frame leaves for the cards on a phone of 360 × 640. */
const ROOM = { width: 360, height: 540 };
const LOOK = { cardFace: 'auto', stockSide: 'left', stockRow: 'top' };

function layoutWith(variant, { hidden, shown }) {
  const cards = Array.from({ length: hidden + shown }, (_, id) => ({ id, isMovable: false }));
  const lengthened = (pile) => (pile.id === 't1' ? { ...pile, cards, fanned: shown } : pile);
  return variant.layout(ROOM, variant.piles(variant.start({ seed: 1 })).map(lengthened), LOOK);
}

for (const [variant, length] of [
  [freecell, { hidden: 0, shown: 19 }],
  [spider, { hidden: 5, shown: 34 }],
]) {
  test(`a column of ${length.hidden + length.shown} in ${variant.name} fits a phone, and shows every rank`, () => {
    const { cardWidth, cardHeight, piles } = layoutWith(variant, length);
    const [covered, last] = piles.t1.cards.slice(-2);
    assert.ok(cardWidth >= 30 && last.y + cardHeight <= ROOM.height);
    assert.ok(last.y - covered.y >= STRIPS.large.least * cardWidth - 0.01, `${last.y - covered.y} px`);
  });
}

test('a column of any length stays on the table', () => {
  const { cardWidth, cardHeight, piles } = layoutWith(spider, { hidden: 5, shown: 78 });
  assert.ok(cardWidth >= 30 && piles.t1.cards.at(-1).y + cardHeight <= ROOM.height);
});
