import assert from 'node:assert/strict';
import { test } from 'node:test';
import { freecell } from '../../../src/games/freecell/definition.js';
import { spider } from '../../../src/games/spider/definition.js';
import { STRIPS } from '../../../src/table/layout.js';

/** What the frame leaves for the cards on a phone of 360 × 640. */
const ROOM = { width: 360, height: 540 };
const LOOK = { cardFace: 'auto', stockSide: 'left', stockRow: 'top' };

function layoutWith(variant, { hidden, shown }, room = ROOM) {
  const cards = Array.from({ length: hidden + shown }, (_, id) => ({ id, isMovable: false }));
  const lengthened = (pile) => (pile.id === 't1' ? { ...pile, cards, fanned: shown } : pile);
  return variant.layout(room, variant.piles(variant.start({ seed: 1 })).map(lengthened), LOOK);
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

for (const [room, leastStrips] of [
  [
    { width: 510, height: 360 },
    { 18: 17, 23: 13 },
  ],
  [
    { width: 570, height: 316 },
    { 18: 14, 23: 11.5 },
  ],
]) {
  test(`in ${room.width} × ${room.height}, Spider's columns get the whole height, and no outlines overlap`, () => {
    for (const [shown, leastStrip] of Object.entries(leastStrips)) {
      const { cardHeight, piles } = layoutWith(spider, { hidden: 23 - shown, shown: Number(shown) }, room);
      const [covered, last] = piles.t1.cards.slice(-2);
      assert.ok(piles.t1.base.y < 10 && last.y + cardHeight <= room.height);
      assert.ok(last.y - covered.y >= leastStrip, `${last.y - covered.y} px`);
      for (let run = 1; run < 8; run++) {
        const { base, outlineHeight = cardHeight } = piles[`f${run}`];
        assert.ok(base.y + outlineHeight < piles[`f${run + 1}`].base.y);
      }
    }
  });
}
