import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { COLUMNS, FOUNDATIONS, PILES } from '../../../src/games/klondike/engine/position.js';
import { klondike } from '../../../src/games/klondike/definition.js';
import { readData } from '../../data/index.js';
import { CLIMB, draws, gameOf, LADDER } from './deals.js';

const [{ deal, moves }] = readData('longest-column');
const LONGEST = gameOf({ deal }, moves);
const FRESH = gameOf({ seed: 1 }).position;
const FANNED = gameOf({ seed: 1, draw: 3 }, 'd d').position;

/** No game gets here: every column is the longest there can be, and the stock and waste are full. */
const CROWDED = { ...FANNED, stock: FRESH.stock, tableau: Array(7).fill(LONGEST.position.tableau[6]) };

const USUAL = { draw: 3, cardFace: 'auto', stockSide: 'left' };
const PHONE = { width: 360, height: 540 };
const SHORT = { width: 660, height: 330 };
const DESKTOP = { width: 1280, height: 700 };
const TOLERANCE = 1e-6;

const layOut = (room, { draw, ...options }, position) =>
  klondike.layout(room, klondike.piles({ position, deal, rules: { draw, passes: 'unlimited' } }), options);

const assertClose = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < TOLERANCE, `${actual} is not ${expected}`);

function forAllRooms(check) {
  const rooms = fc.record(
    {
      width: fc.oneof(fc.integer({ min: 280, max: 900 }), fc.integer({ min: 280, max: 3840 })),
      height: fc.oneof(fc.integer({ min: 160, max: 700 }), fc.integer({ min: 160, max: 2160 })),
      gap: fc.integer({ min: 0, max: 20 }),
      maxCardWidth: fc.integer({ min: 30, max: 300 }),
    },
    { requiredKeys: ['width', 'height'] },
  );
  const styles = fc.record({
    draw: fc.constantFrom(1, 3),
    cardFace: fc.constantFrom('auto', 'classic', 'large'),
    stockSide: fc.constantFrom('left', 'right'),
    stockRow: fc.constantFrom('top', 'bottom'),
  });
  const examples = [PHONE, SHORT, { width: 280, height: 280 }, { width: 3840, height: 2160 }];
  fc.assert(fc.property(rooms, styles, check), {
    seed: 1,
    numRuns: 250,
    examples: examples.map((room) => [room, USUAL]),
  });
}

/** The edges of all that is drawn for a pile, worked out from its cards and its mark. */
function edgesOf({ piles, cardWidth, cardHeight }, pile) {
  const points = [piles[pile].base, ...piles[pile].cards];
  const [xs, ys] = ['x', 'y'].map((axis) => points.map((point) => point[axis]));
  return {
    left: Math.min(...xs) + TOLERANCE,
    right: Math.max(...xs) + cardWidth - TOLERANCE,
    top: Math.min(...ys) + TOLERANCE,
    bottom: Math.max(...ys) + cardHeight - TOLERANCE,
  };
}

/** How much of each covered card shows, in card widths. */
const stripsOf = ({ piles, cardWidth }, pile, axis = 'y') =>
  piles[pile].cards.slice(1).map((card, index) => (card[axis] - piles[pile].cards[index][axis]) / cardWidth);

describe('from 280 px to 4K', () => {
  test('every card lies inside the room, and no two piles overlap', () => {
    forAllRooms((room, style) => {
      const layout = layOut(room, style, CROWDED);
      const edges = PILES.map((pile) => ({ pile, ...edgesOf(layout, pile) }));
      for (const [index, a] of edges.entries()) {
        assert.ok(a.left >= 0 && a.top >= 0 && a.right <= room.width && a.bottom <= room.height, a.pile);
        for (const b of edges.slice(0, index)) {
          const isApart = a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
          assert.ok(isApart, `${a.pile} overlaps ${b.pile}`);
        }
      }
    });
  });

  test('the longest column shows every card, and the rank of each that is face up', () => {
    forAllRooms((room, style) => {
      const layout = layOut(room, style, LONGEST.position);
      const strips = stripsOf(layout, 't7');
      assert.equal(strips.length, 18);
      assert.ok(Math.min(...strips.slice(0, 6)) > 0.03);
      assert.ok(Math.min(...strips.slice(6)) > (layout.isLarge ? 0.36 : 0.22));
    });
  });

  test('the cards keep their size, and the piles their places, through a game', () => {
    forAllRooms((room, style) => {
      const [first, later] = [FRESH, CROWDED].map((position) => {
        const { cardWidth, piles, order } = layOut(room, style, position);
        return [cardWidth, PILES.map((pile) => piles[pile].base), order];
      });
      assert.deepEqual(later, first);
    });
  });

  test('stock-side mirrors the stock, waste and foundations, and leaves the columns', () => {
    forAllRooms((room, style) => {
      const [left, right] = ['left', 'right'].map((stockSide) =>
        layOut(room, { ...style, stockSide }, FANNED),
      );
      for (const pile of COLUMNS) assert.deepEqual(right.piles[pile], left.piles[pile]);
      for (const pile of ['s', 'w', ...FOUNDATIONS]) {
        assertClose(right.piles[pile].base.x, room.width - left.cardWidth - left.piles[pile].base.x);
      }
    });
  });

  test("the page's gap and largest card are kept to", () => {
    forAllRooms((room, style) => {
      const { cardWidth, piles } = layOut(room, style, FRESH);
      assert.ok(cardWidth <= (room.maxCardWidth ?? Infinity));
      if ('gap' in room) assertClose(piles.t2.base.x - piles.t1.base.x - cardWidth, room.gap);
    });
  });
});

test('face-down cards squeeze first, and each column on its own', () => {
  const lay = (position) => layOut(DESKTOP, USUAL, position);
  const [roomyDown] = stripsOf(lay(FRESH), 't7');
  const stages = [];
  let roomyUp;
  for (let count = 2; count <= LONGEST.moveCount; count += 2) {
    const layout = lay(gameOf({ deal }, LONGEST.moves.slice(0, count)).position);
    const strips = stripsOf(layout, 't7');
    roomyUp ??= strips.at(-1);
    const isSqueezed = [roomyDown - strips[0], roomyUp - strips.at(-1)].map((loss) => loss > TOLERANCE);
    if (isSqueezed[1]) assert.ok(strips[0] < roomyDown / 2, 'face-up cards gave way early');
    stages.push(isSqueezed.join());
    assert.deepEqual(layout.piles.t6, lay(FRESH).piles.t6);
  }
  assert.deepEqual([...new Set(stages)], ['false,false', 'true,false', 'true,true']);
});

describe('the waste', () => {
  const fanned = (layout, axis) => stripsOf(layout, 'w', axis).map((strip) => strip > 0.3);

  test('fans its top three cards in draw 3, also after one is played', () => {
    const game = gameOf({ deal: LADDER, draw: 3 }, [...CLIMB, ...draws(8)]);
    const played = game.play('wt1');
    for (const { position } of [game, played]) {
      const expected = [...Array(position.waste.length - 3).fill(false), true, true];
      for (const stockSide of ['left', 'right']) {
        assert.deepEqual(fanned(layOut(PHONE, { ...USUAL, stockSide }, position), 'x'), expected);
        assert.deepEqual(fanned(layOut(SHORT, { ...USUAL, stockSide }, position), 'y'), expected);
      }
    }
  });

  test('is one square pile in draw 1', () => {
    const { base, cards } = layOut(PHONE, { ...USUAL, draw: 1 }, FANNED).piles.w;
    assert.deepEqual(cards, Array(6).fill(base));
  });
});

test('cards are large for the room, with the large face only where they are small', () => {
  const [phone, short, desktop] = [PHONE, SHORT, DESKTOP].map((room) => layOut(room, USUAL, FRESH));
  assert.ok(phone.cardWidth >= 46 && short.cardWidth >= 46 && desktop.cardWidth >= 100);
  assert.deepEqual([phone.isLarge, short.isLarge, desktop.isLarge], [true, true, false]);
  assert.equal(layOut(PHONE, { ...USUAL, cardFace: 'classic' }, FRESH).isLarge, false);
  assert.equal(layOut(DESKTOP, { ...USUAL, cardFace: 'large' }, FRESH).isLarge, true);
});

test('piles are in the order that the eye meets them', () => {
  const order = (room, stockSide) => layOut(room, { ...USUAL, stockSide }, FRESH).order.join(' ');
  assert.equal(order(PHONE, 'left'), 's w fC fD fH fS t1 t2 t3 t4 t5 t6 t7');
  assert.equal(order(PHONE, 'right'), 'fS fH fD fC w s t1 t2 t3 t4 t5 t6 t7');
  assert.equal(order(SHORT, 'left'), 's w t1 t2 t3 t4 t5 t6 t7 fC fD fH fS');
});

describe('the stock row at the bottom', () => {
  const AT_FOOT = { ...USUAL, stockRow: 'bottom' };

  test('lies in a band under the longest column, and is met last', () => {
    const layout = layOut(PHONE, AT_FOOT, CROWDED);
    const { y, height } = layout.footRow;
    assertClose(y + height, PHONE.height);
    for (const pile of ['s', 'w', ...FOUNDATIONS]) assert.ok(edgesOf(layout, pile).top > y, pile);
    for (const pile of COLUMNS) assert.ok(edgesOf(layout, pile).bottom < y, pile);
    assert.equal(layout.order.join(' '), 't1 t2 t3 t4 t5 t6 t7 s w fC fD fH fS');
  });

  test('changes nothing where the row is beside the columns', () => {
    assert.deepEqual(layOut(SHORT, AT_FOOT, FANNED), layOut(SHORT, USUAL, FANNED));
  });
});

test('a room of no size, as in a hidden element, still gives numbers', () => {
  const { piles, cardWidth } = layOut({ width: 0, height: 0 }, USUAL, CROWDED);
  const numbers = Object.values(piles).flatMap(({ box, cards }) => [box, ...cards].flatMap(Object.values));
  assert.ok(cardWidth > 0 && numbers.every(Number.isFinite));
});
