import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { DECK } from '../../src/core/cards.js';
import { formatMove } from '../../src/games/klondike/engine/moves.js';
import { faceDown, faceUp, PILES } from '../../src/games/klondike/engine/position.js';
import { Hand } from '../../src/table/input.js';
import { spotAt } from '../../src/table/hit.js';
import { layOut } from '../../src/games/klondike/layout.js';
import { along, nearest, offersToTake } from '../../src/table/spot.js';
import { draws, gameOf } from '../games/klondike/deals.js';

/** The columns show KS, 2C (on the AD), AH, 3H, 3D, 4S and 9C. The stock begins AC, KH, AS. */
const PLACED = { 0: 'KS', 1: 'AD', 2: '2C', 5: 'AH', 9: '3H', 14: '3D', 20: '4S', 27: '9C' };
Object.assign(PLACED, { 28: 'AC', 29: 'KH', 30: 'AS' });
const spare = DECK.filter((card) => !Object.values(PLACED).includes(card));
const DEAL = DECK.map((_, index) => PLACED[index] ?? spare.pop()).join(' ');

/** A hand over a game, wired as the element wires it. `log` has the moves and what was said. */
class Table {
  log = [];
  time = 0;

  constructor({ tap = 'move', noDrag = false, after = [], ...rules } = {}) {
    this.game = gameOf({ deal: DEAL, ...rules }, after);
    this.hand = new Hand({
      game: () => this.game,
      settings: () => ({ tap, noDrag }),
      play: (move) => {
        this.game = this.game.play(formatMove(move));
        this.log.push(formatMove(move));
        this.hand.drop();
      },
      rebuff: (reason) => this.log.push(reason),
      notePicked: (card, isPicked) => this.log.push((isPicked ? '+' : '-') + card),
    });
  }

  get layout() {
    const style = { draw: this.game.rules.draw, cardFace: 'auto', stockSide: 'left' };
    return layOut({ width: 1000, height: 700, gap: 10 }, style, this.game.position);
  }

  get heard() {
    return this.log.join(' ');
  }

  /** A point just inside the top left corner of a card, face up or down, or of a pile's mark. */
  pointOf(name) {
    const { position } = this.game;
    const cardsIn = (pile) => [...faceDown(position, pile), ...faceUp(position, pile)];
    const pile = PILES.find((pile) => pile === name || cardsIn(pile).includes(name));
    const { base, cards } = this.layout.piles[pile];
    const { x, y } = cards[cardsIn(pile).indexOf(name)] ?? base;
    return { x: x + 2, y: y + 2 };
  }

  spotOf(name) {
    return spotAt(this.layout, this.game.position, this.pointOf(name));
  }

  press(name) {
    this.hand.press(this.spotOf(name), this.pointOf(name));
    return this;
  }

  /** To a card or pile, and then some card widths further right. */
  carry(name, widths = 0) {
    const { x, y } = this.pointOf(name);
    this.hand.carry({ x: x + widths * this.layout.cardWidth, y });
    return this;
  }

  release(afterMs = 1000) {
    this.hand.release(this.layout, (this.time += afterMs));
    return this;
  }

  tap(names, afterMs) {
    for (const name of names.split(' ')) this.press(name).release(afterMs);
    return this;
  }

  clickTwice(name, afterMs) {
    const point = this.pointOf(name);
    for (const pause of [1000, afterMs]) {
      this.hand.press(spotAt(this.layout, this.game.position, point), point);
      this.release(pause);
    }
    return this;
  }

  key(action, names) {
    for (const name of names.split(' ')) this.hand[action](this.spotOf(name));
    return this;
  }
}

describe('a point', () => {
  test('hits the card that shows there, or else just its pile', () => {
    const table = new Table({ after: 't2t4 t4t6:2' });
    for (const card of ['4S', '3H', '2C']) assert.deepEqual(table.spotOf(card), { pile: 't6', card });
    for (const pile of ['t6', 's', 'w', 'fH'])
      assert.deepEqual(table.spotOf(pile), { pile, card: undefined });
    assert.equal(spotAt(table.layout, table.game.position, { x: 1, y: 699 }), null);
  });

  test('anywhere on the fan hits the top of the waste', () => {
    assert.deepEqual(new Table({ draw: 3, after: 'd' }).spotOf('AC'), { pile: 'w', card: 'AS' });
  });
});

describe('a drop', () => {
  const dropped = (card, to, widths, options) => new Table(options).press(card).carry(to, widths).release();

  test('goes to the legal pile that the card overlaps most', () => {
    assert.equal(dropped('2C', '3H', 0.4).heard, 't2t4');
    assert.equal(dropped('2C', '3D', -0.4).heard, 't2t5');
  });

  test('goes to a legal pile that it touches, though it lies more on another', () => {
    assert.equal(dropped('2C', '3D', 0.9).heard, 't2t5');
  });

  test('on any foundation finds the right suit', () => {
    for (const pile of ['fC', 'fD', 'fH', 'fS']) assert.equal(dropped('AH', pile).heard, 't3fH');
  });

  test('takes the cards on it along, and can fill a gap or leave a foundation', () => {
    assert.equal(dropped('3H', '4S', 0, { after: 't2t4' }).heard, 't4t6:2');
    assert.equal(dropped('KH', 't2', 0, { after: 't2t4 t2fD d d' }).heard, 'wt2');
    assert.equal(dropped('AH', '2C', 0, { after: 't3fH' }).heard, 'fHt2');
  });

  test('that misses, or barely left its place, costs no move', () => {
    for (const table of [
      dropped('2C', '9C'),
      dropped('2C', 'fC'),
      dropped('2C', '2C', 0.2, { after: 't2t4' }),
    ]) {
      assert.deepEqual([table.heard, table.hand.grip.kind], ['', 'idle']);
    }
  });
});

describe('a press', () => {
  test('that wobbles is still a tap', () => {
    assert.equal(new Table().press('AH').carry('AH', 0.05).release().heard, 't3fH');
  });

  test('is always a tap under no-drag', () => {
    assert.equal(new Table({ noDrag: true }).press('AH').carry('2C').release().heard, 't3fH');
  });

  test('lifts no face-down card', () => {
    const table = new Table().press('t7').carry('KS');
    assert.deepEqual([table.hand.held, table.release().heard], [undefined, '']);
  });

  test('that is interrupted makes no move when the pointer is released', () => {
    for (const interruption of ['drop', 'putBack']) {
      const table = new Table().press('2C').carry('3H');
      assert.equal(formatMove(table.hand.aim(table.layout)), 't2t4');
      table.hand[interruption]();
      assert.equal(table.carry('3D').release().game.moveCount, 0);
    }
  });

  test('outlasts an automatic move of another card, but not of its own', () => {
    for (const [card, expected] of [
      ['2C', 't2t4'],
      ['AH', ''],
    ]) {
      const table = new Table().press(card).carry('3H');
      table.game = table.game.play('t3fH');
      table.hand.keepUp();
      assert.equal(table.release().heard, expected);
    }
  });
});

describe('tap="move"', () => {
  test('plays to the best place, and then to each of the others in turn', () => {
    assert.equal(new Table({ after: 'd wfC' }).tap('2C 2C 2C 2C').heard, 't2fC fCt4 t4t5 t5fC');
    assert.equal(new Table().tap('2C 2C 2C').heard, 't2t4 t4t5 t5t4');
  });

  test('rebuffs a card with nowhere to go, and a king that already fills a column', () => {
    assert.equal(new Table({ after: 't2t4 t2fD' }).tap('9C KS').heard, 'nowhere nowhere');
  });

  test('a double click plays one card, and a later click the one beneath', () => {
    assert.equal(new Table({ after: 'd d d' }).clickTwice('w', 150).heard, 'wfS');
    assert.equal(new Table({ after: 'd d d' }).clickTwice('w', 600).heard, 'wfS nowhere');
  });

  test('quick taps in different places are all played', () => {
    assert.equal(new Table().tap('AH 2C AD s AC', 50).heard, 't3fH t2t4 t2fD d wfC');
  });

  test('twenty quick taps on the stock are twenty moves', () => {
    assert.equal(new Table().tap(Array(20).fill('s').join(' '), 30).game.moveCount, 20);
  });

  test('the empty stock turns the waste over while a pass is left', () => {
    assert.equal(new Table({ after: draws(24), passes: 2 }).tap('s').heard, 'r');
    assert.equal(new Table({ after: draws(24), passes: 1 }).tap('s').heard, 'no-pass-left');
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
      const table = new Table({ tap: 'select' }).tap(taps);
      assert.deepEqual([table.heard, table.hand.held?.card], [expected, held]);
    });
  }

  test('plays a card on a double click', () => {
    assert.equal(new Table({ tap: 'select' }).clickTwice('AH', 150).heard, '+AH t3fH');
  });

  test('gives up the selection for a drag', () => {
    assert.equal(new Table({ tap: 'select' }).tap('9C').press('2C').carry('3H').release().heard, '+9C t2t4');
  });
});

describe('keys', () => {
  test('a held card stays in hand when it is refused, with the reason', () => {
    const table = new Table({ after: 't2t4 t2fD' }).key('activate', '3H t2 9C fH w 4S');
    assert.equal(table.heard, '+3H needs-king column-order one-at-a-time no-such-move t4t6:2');
  });

  test('Enter plays a card, puts the held one down, or draws', () => {
    assert.equal(new Table().key('playBest', 'AH s fC').heard, 't3fH d no-such-card');
    assert.equal(new Table().key('activate', '2C').key('playBest', '3D').heard, '+2C t2t5');
  });

  test('F plays to the foundation only, and the held card first', () => {
    assert.equal(new Table().key('playHome', '2C w AH').heard, 'foundation-order no-such-card t3fH');
    assert.equal(new Table().key('activate', 'AH').key('playHome', '9C').heard, '+AH t3fH');
  });

  test('the focus stays on the cards that can be picked up', () => {
    const { position } = new Table({ after: 't2t4 d d' }).game;
    const step = (pile, card, by) => along(position, { pile, card }, by).card;
    assert.deepEqual([step('t4', '2C', -1), step('t4', '3H', -1), step('t4', '2C', 1)], ['3H', '3H', '2C']);
    assert.equal(step('w', 'KH', -1), 'KH');
    assert.deepEqual(nearest(position, { pile: 't2', card: '2C' }), { pile: 't2', card: 'AD' });
  });

  test('every other column and foundation offers to take a held card', () => {
    const takers = (held) => PILES.filter((pile) => offersToTake(pile, held)).join(' ');
    assert.deepEqual([takers({ pile: 't2', card: '2C' }), takers()], ['fC fD fH fS t1 t3 t4 t5 t6 t7', '']);
  });
});
