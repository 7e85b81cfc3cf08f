import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { klondike } from '../../src/games/klondike/definition.js';
import { along, nearest } from '../../src/table/focus.js';
import { pileNear, spotAt } from '../../src/table/hit.js';
import { Player } from './player.js';
import { dealPlacing, draws, gameOf } from '../games/klondike/deals.js';

/** The columns show KS, 2C (on the AD), AH, 3H, 3D, 4S and 9C. The stock begins AC, KH, AS. */
const PLACED = { 0: 'KS', 1: 'AD', 2: '2C', 5: 'AH', 9: '3H', 14: '3D', 20: '4S', 27: '9C' };
const DEAL = dealPlacing({ ...PLACED, 28: 'AC', 29: 'KH', 30: 'AS' });

const seated = ({ tap, noDrag, hinted, after, stockRow, ...rules } = {}) =>
  new Player(klondike, gameOf({ deal: DEAL, ...rules }, after), { tap, noDrag, hinted, stockRow });

describe('a point', () => {
  test('hits the card that shows there, or else just its pile', () => {
    const player = seated({ after: 't2t4 t4t6:2' });
    for (const [above, card] of ['4S', '3H', '2C'].entries())
      assert.deepEqual(player.spotOf(card), { pile: 't6', index: 5 + above });
    for (const pile of ['t6', 's', 'w', 'fH']) assert.deepEqual(player.spotOf(pile), { pile });
    assert.equal(spotAt(player.table, player.layout, { x: 1, y: 699 }), null);
  });

  test('anywhere on the fan hits the top of the waste', () => {
    assert.deepEqual(seated({ draw: 3, after: 'd' }).spotOf('AC'), { pile: 'w', index: 2 });
  });
});

describe('a drop', () => {
  const dropped = (card, to, widths, options) => seated(options).press(card).carry(to, widths).release();

  test('goes to the legal pile that the card overlaps most', () => {
    assert.equal(dropped('2C', '3H', 0.4).heard, 't2t4');
    assert.equal(dropped('2C', '3D', -0.4).heard, 't2t5');
  });

  test('goes to a legal pile that has nearly as much of it as another, but not for a sliver', () => {
    assert.equal(dropped('2C', '3D', 0.6).heard, 't2t5');
    assert.equal(dropped('2C', '3D', 0.9).heard, 'column-order');
  });

  test('that lies more on its own pile goes back, whatever else it touches', () => {
    for (const heights of [0, 0.3, 2]) {
      const player = seated({ after: 't2t4' }).press('2C').carry('KS').carry('2C', 0.45, heights);
      assert.equal(player.release().heard, '');
    }
  });

  test('anywhere under a column goes to it', () => {
    assert.equal(seated().press('2C').carry('3H', 0, 1.5).release().heard, 't2t4');
  });

  test('on any foundation finds the right suit', () => {
    for (const pile of ['fC', 'fD', 'fH', 'fS']) assert.equal(dropped('AH', pile).heard, 't3fH');
  });

  test('takes the cards on it along, and can fill a gap or leave a foundation', () => {
    assert.equal(dropped('3H', '4S', 0, { after: 't2t4' }).heard, 't4t6:2');
    assert.equal(dropped('KH', 't2', 0, { after: 't2t4 t2fD d d' }).heard, 'wt2');
    assert.equal(dropped('AH', '2C', 0, { after: 't3fH' }).heard, 'fHt2');
  });

  test('fills a gap with nothing but a king', () => {
    assert.equal(dropped('9C', 't2', 0, { after: 't2t4 t2fD' }).heard, 'needs-king');
  });

  test('that misses costs no move and is explained, unless it barely left its place', () => {
    for (const [player, reason] of [
      [dropped('2C', '9C'), 'column-order'],
      [dropped('2C', 'fC'), 'foundation-order'],
      [dropped('2C', '2C', 0.2, { after: 't2t4' }), ''],
    ]) {
      assert.deepEqual([player.heard, player.input.state.kind], [reason, 'idle']);
    }
  });
});

describe('a press', () => {
  test('that wobbles is still a tap', () => {
    assert.equal(seated().press('AH').carry('AH', 0.05).release().heard, 't3fH');
  });

  test('that slips far enough to lift the card is still a tap, unless it has been further', () => {
    const slid = (...distances) => {
      const player = seated().press('AH');
      for (const px of distances) player.carry('AH', px / player.layout.cardWidth);
      return [player.heldCard, player.release().heard];
    };
    assert.deepEqual(slid(12), ['AH', 't3fH']);
    assert.deepEqual(slid(60, 12), ['AH', '']);
    assert.deepEqual(slid(60, 0), ['AH', '']);
  });

  test('that lifts the card, and puts it back or holds it there, plays nothing', () => {
    assert.equal(seated().press('AH').slide(14).slide(-14).release().heard, '');
    assert.equal(seated().press('AH').slide(14).release({ afterMs: 600 }).heard, '');
    assert.equal(seated().press('AH').slide(3).release({ afterMs: 600 }).heard, 't3fH');
  });

  test('on the stock draws though it slips, but not when it is released far away', () => {
    assert.equal(seated().press('s').carry('s', 0.6).release().heard, 'd');
    assert.equal(seated().press('s').slide(400).release().heard, '');
    assert.equal(seated().press('s').slide(400).slide(-400).release().heard, 'd');
  });

  test('on a card is always a tap under no-drag', () => {
    assert.equal(seated({ noDrag: true }).press('AH').slide(400).release().heard, 't3fH');
  });

  test('that leaves the table aims at nothing, and plays nothing', () => {
    const player = seated().press('2C').carry('3H').slide(0, 700);
    assert.deepEqual([player.input.aim(player.layout), player.release().heard], [undefined, '']);
  });

  test('lifts no face-down card', () => {
    const player = seated().press('t7').carry('KS');
    assert.deepEqual([player.heldCard, player.release().heard], [undefined, '']);
  });

  test('that is interrupted makes no move when the pointer is released', () => {
    for (const interruption of ['drop', 'putBack']) {
      const player = seated().press('2C').carry('3H');
      assert.equal(player.input.aim(player.layout).move, 't2t4');
      player.input[interruption]();
      assert.equal(player.carry('3D').release().game.moveCount, 0);
    }
  });

  test('outlasts an automatic move of another card, but not of its own', () => {
    for (const [card, expected] of [
      ['2C', 't2t4'],
      ['AH', ''],
    ]) {
      const player = seated().press(card).carry('3H');
      player.seat(player.game.play('t3fH'));
      player.input.update();
      assert.equal(player.release().heard, expected);
    }
  });
});

describe('two fingers', () => {
  const SECOND = { finger: 1, afterMs: 20 };
  const FELT = { x: 990, y: 690 };
  const onTwoCards = () => seated().press('AH').press('2C', SECOND);

  test('that tap in turn both count, in the order in which they landed', () => {
    assert.equal(onTwoCards().release().release(SECOND).heard, 't3fH t2t4');
    assert.equal(onTwoCards().release(SECOND).release().heard, 't3fH t2t4');
  });

  test('make twenty moves of twenty overlapping taps on the stock', () => {
    const player = seated().press('s');
    for (let tap = 1; tap < 20; tap++)
      player.press('s', { finger: tap, afterMs: 30 }).release({ finger: tap - 1 });
    assert.equal(player.release({ finger: 19 }).game.moveCount, 20);
  });

  test('may be a tap and then a drag', () => {
    const player = onTwoCards().release();
    const [from, to] = [player.pointOf('2C'), player.pointOf('3D')];
    assert.equal(player.slide(to.x - from.x, 0, SECOND).release(SECOND).heard, 't3fH t2t5');
  });

  test('that pinch play nothing, whichever of them moves', () => {
    for (const player of [
      onTwoCards().carry('fH'),
      onTwoCards().slide(-40, 0, SECOND),
      seated().press('AH').press(FELT, SECOND).slide(-40, 0, SECOND),
    ]) {
      assert.deepEqual([player.release().release(SECOND).heard, player.input.state.kind], ['', 'idle']);
    }
  });

  test('leave a drag alone when one is a palm', () => {
    for (const palm of [FELT, 'AH', 's']) {
      const player = seated().press('2C').carry('3H').press(palm, SECOND).slide(-40, 0, SECOND);
      assert.equal(player.carry('3D').release().release(SECOND).heard, 't2t5');
    }
    const early = seated().press('2C').press(FELT, SECOND).carry('3H').slide(-40, 0, SECOND);
    assert.equal(early.release(SECOND).release().heard, 't2t4');
  });
});

describe('tap="move"', () => {
  test('plays to the best place, and then to each of the others in turn', () => {
    assert.equal(seated({ after: 'd wfC' }).tap('2C').heard, 't2fC');
    assert.equal(seated().tap('2C 2C 2C').heard, 't2t4 t4t5 t5t4');
  });

  test('only picks up a card on a foundation, so that bringing it down takes a second tap', () => {
    assert.equal(seated({ after: 'd wfC t2fC' }).tap('2C 3D').heard, '+2C fCt5');
    assert.equal(seated({ after: 'd wfC' }).tap('AC').heard, 'nowhere');
  });

  test('plays the next card that is tapped after a stray tap on a foundation', () => {
    const strayed = () => seated({ after: 'd wfC t2fC' }).tap('2C');
    assert.equal(strayed().tap('AH AD').heard, '+2C t3fH t2fD');
    assert.equal(strayed().tap('9C AH').heard, '+2C column-order t3fH');
  });

  test('plays the hint for any card that it lights up, and so does Enter', () => {
    assert.equal(seated({ hinted: 't2t5' }).tap('2C').heard, 't2t5');
    assert.equal(seated({ hinted: 't2t5' }).key('playBest', '2C').heard, 't2t5');
    assert.equal(seated({ hinted: 't2t5' }).tap('AH').heard, 't3fH');
    assert.equal(seated({ hinted: 't4t6:2', after: 't2t4' }).tap('2C').heard, 't4t6:2');
    assert.equal(seated({ hinted: 'fCt5', after: 'd wfC t2fC' }).tap('2C').heard, 'fCt5');
  });

  test('rebuffs a card with nowhere to go, and a king that already fills a column', () => {
    assert.equal(seated({ after: 't2t4 t2fD' }).tap('9C KS').heard, 'nowhere nowhere');
  });

  for (const [what, afterMs, second, expected] of [
    ['a slow double click plays one card', 900, { count: 2 }, 'wfS'],
    ['two single clicks play two', 300, { count: 1 }, 'wfS nowhere'],
    ['a double tap that drifts plays one card', 150, { driftPx: 18 }, 'wfS'],
    ['two deliberate taps play two', 350, {}, 'wfS nowhere'],
  ]) {
    test(what, () => assert.equal(seated({ after: 'd d d' }).tapTwice('w', afterMs, second).heard, expected));
  }

  test('quick taps in different places are all played', () => {
    assert.equal(seated().tap('2C AH AD s AC', 50).heard, 't2t4 t3fH t2fD d wfC');
  });

  test('twenty quick taps on the stock are twenty moves', () => {
    assert.equal(seated().tap(Array(20).fill('s').join(' '), 30).game.moveCount, 20);
  });

  test('the empty stock turns the waste over while a pass is left', () => {
    assert.equal(seated({ after: draws(24), passes: 2 }).tap('s').heard, 'r');
    assert.equal(seated({ after: draws(24), passes: 1 }).tap('s').heard, 'no-pass-left');
  });
});

describe('tap="select"', () => {
  for (const [what, taps, expected, held] of [
    ['picks up, then puts down', '2C 3D', '+2C t2t5'],
    ['takes any foundation for the right one', 'AH fS', '+AH t3fH'],
    ['puts a card back on a second tap', '2C 2C', '+2C -2C'],
    ['takes the tapped card when the held one does not go there', '2C 9C', '+2C column-order +9C', '9C'],
    ['lets go on the stock, and draws', '2C s', '+2C d'],
    ['picks up nothing from an empty pile', 'fC', ''],
  ]) {
    test(what, () => {
      const player = seated({ tap: 'select' }).tap(taps);
      assert.deepEqual([player.heard, player.heldCard], [expected, held]);
    });
  }

  test('moves a whole run, and a king to a gap', () => {
    const player = seated({ tap: 'select', after: 't2t4 t2fD d d' }).tap('3H 4S KH t2');
    assert.equal(player.heard, '+3H t4t6:2 +KH wt2');
  });

  test('plays a card on a double click', () => {
    assert.equal(seated({ tap: 'select' }).tapTwice('AH', 450, { count: 2 }).heard, '+AH t3fH');
  });

  test('does not pick the card up again with a double tap on its new place', () => {
    assert.equal(seated({ tap: 'select' }).tap('2C').tapTwice('3D', 150).heard, '+2C t2t5');
  });

  test('gives up the selection for a drag', () => {
    assert.equal(seated({ tap: 'select' }).tap('9C').press('2C').carry('3H').release().heard, '+9C t2t4');
  });
});

describe('keys', () => {
  test('a held card stays in hand when it is refused, with the reason', () => {
    const player = seated({ after: 't2t4 t2fD' }).key('activate', '3H t2 9C fH w 4S');
    assert.equal(player.heard, '+3H needs-king column-order one-at-a-time no-such-move t4t6:2');
  });

  test('a held card goes back when it is activated again', () => {
    const player = seated().key('activate', 'AH AH');
    assert.deepEqual([player.heard, player.heldCard], ['+AH -AH', undefined]);
  });

  test('Enter plays a card, puts the held one down, or draws', () => {
    assert.equal(seated().key('playBest', 'AH s fC').heard, 't3fH d no-such-card');
    assert.equal(seated().key('activate', '2C').key('playBest', '3D').heard, '+2C t2t5');
  });

  test('F plays to the foundation only, and the held card first', () => {
    assert.equal(seated().key('sendTo', '2C w AH', 'foundation').heard, 'foundation-order no-such-card t3fH');
    assert.equal(seated().key('activate', 'AH').key('sendTo', '9C', 'foundation').heard, '+AH t3fH');
  });

  test('the focus stays on the cards that can be picked up', () => {
    const player = seated({ after: 't2t4 d d' });
    const { table } = player;
    const step = (card, by) => table.cardAt(along(table, player.spotOf(card), by)).face;
    assert.deepEqual([step('2C', -1), step('3H', -1), step('2C', 1)], ['3H', '3H', '2C']);
    assert.equal(step('KH', -1), 'KH');
    assert.deepEqual(nearest(table, player.layout.order, { pile: 't2', index: 1 }), player.spotOf('AD'));
  });

  test('every other column and foundation offers to take a held card', () => {
    const { table } = seated();
    const takers = (held) =>
      table.piles.flatMap(({ id }) => (table.offersToTake(id, held) ? id : [])).join(' ');
    assert.deepEqual([takers({ pile: 't2', index: 1 }), takers()], ['fC fD fH fS t1 t3 t4 t5 t6 t7', '']);
  });
});

test('a column does not reach over a row at the foot of the table', () => {
  const player = seated({ stockRow: 'bottom' });
  const { table, layout } = player;
  const { x, y } = layout.piles.t3.base;
  assert.deepEqual(pileNear(table, layout, { x, y: y + layout.cardHeight * 2 }), { pile: 't3' });
  assert.equal(pileNear(table, layout, { x, y: layout.piles.s.base.y }), null);
  // The foundation of clubs lies under the column of the three that would take this two.
  assert.equal(player.press('2C').carry('fC').release().game.moveCount, 0);
});
