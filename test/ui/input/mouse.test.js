import { expect } from '@open-wc/testing';
import { mouse, pointOn, skipDoubleClickTime } from '../../support/input.js';
import { draws, OPEN, WHOLE_STOCK } from '../deals.js';
import {
  card,
  eventually,
  expectMoves,
  grip,
  marked,
  mount,
  mountAfter,
  pile,
  readouts,
  story,
  textOf,
} from '../page.js';
import '../plain-paint.js';
import { boxOf, cardsOn, expectTidyTable, seenAt } from '../table-view.js';

describe('dragging with the mouse', () => {
  it('moves a card to a column and turns up the one beneath', async () => {
    const el = await mount({ deal: OPEN });
    await mouse.drag(card(el, '9H'), card(el, 'TC'));
    await expectMoves(el, 't2t5');
    expect(card(el, 'JD')).to.exist;
    await expectTidyTable(el);
  });

  it('carries a covered card with the cards on it, above all others', async () => {
    const el = await mountAfter('t1t2', { deal: OPEN });
    const before = boxOf(card(el, '8S'));
    const [from, to] = [grip(el, '9H'), grip(el, 'TC')];
    mouse.down(from);
    await mouse.move(to, { steps: 3 });
    await eventually(() => {
      expect(marked(el, 'dragging')).to.deep.equal(['9H', '8S']);
      expect(boxOf(card(el, '8S')).left - before.left).to.be.closeTo(to.x - from.x, 2);
      expect(boxOf(card(el, '8S')).top - before.top).to.be.closeTo(to.y - from.y, 2);
    });
    expect(seenAt(el, to)).to.equal('9H');
    await mouse.up();
    await expectMoves(el, 't1t2 t2t5:2');
    await expectTidyTable(el);
  });

  it('lights up the legal targets while a card is held', async () => {
    const el = await mount({ deal: OPEN });
    mouse.down(card(el, '8S'));
    await mouse.move(card(el, '5C'), { steps: 2 });
    await eventually(() => expect(marked(el, 'target')).to.deep.equal(['t2', 't3']));
    await mouse.up();
    await eventually(() => expect(marked(el, 'target')).to.deep.equal([]));
  });

  it('puts a missed drop back, at no cost', async () => {
    const el = await mount({ deal: OPEN });
    await mouse.drag(card(el, '8S'), card(el, '5C'));
    await expectTidyTable(el);
    expect(story(el)).to.deep.equal(['start']);
    expect(readouts(el)).to.deep.equal({ Score: '0', Moves: '0', Time: '0:00' });
  });

  it('treats every press as a tap under no-drag', async () => {
    const el = await mount({ deal: OPEN, 'no-drag': '' });
    mouse.down(card(el, 'AS'));
    await mouse.move(card(el, '5C'), { steps: 2 });
    await expectTidyTable(el);
    await mouse.up();
    await expectMoves(el, 't4fS');
  });
});

describe('clicking', () => {
  it('plays a card to its best place, also when the hand slips a little', async () => {
    const el = await mount({ deal: OPEN });
    const { x, y } = pointOn(card(el, 'AS'));
    await mouse.drag({ x, y }, { x: x + 3, y: y + 2 }, { steps: 1 });
    await expectMoves(el, 't4fS');
  });

  it('plays one card on a double click, and the uncovered one on a later click', async () => {
    const el = await mount({ deal: OPEN });
    const point = pointOn(card(el, 'AS'));
    await mouse.doubleClick(point);
    await expectMoves(el, 't4fS');
    expect(seenAt(el, point)).to.equal('AD');
    skipDoubleClickTime();
    await mouse.click(point);
    await expectMoves(el, 't4fS t4fD');
  });
});

describe('the stock and the waste', () => {
  /** The waste cards whose corner is in view. */
  const fan = (el) => [...new Set(cardsOn(el, 'w').map((node) => seenAt(el, pointOn(node, 0.15, 0.2))))];

  it('makes twenty moves of twenty quick clicks, while the cards are still in the air', async () => {
    const el = await mount({ deal: OPEN, style: '--klondike-move-duration: 300ms' });
    await Promise.all(draws(20).map(() => mouse.click(pile(el, 's'))));
    await expectMoves(el, draws(20).join(' '));
    await expectTidyTable(el);
  });

  it('fans the top three cards in draw 3, also after one is played and after undo', async () => {
    const el = await mountAfter('d d', { deal: OPEN, draw: 3 });
    expect(fan(el)).to.deep.equal(['4D', 'AC', '2D']);
    el.undo();
    el.playMove('t4fS');
    el.playMove('t4fD');
    el.playMove('d');
    await el.updateComplete;
    await mouse.click(card(el, '2D'));
    await eventually(() => expect(fan(el)).to.deep.equal(['QS', '4D', 'AC']));
    el.undo();
    await eventually(() => expect(fan(el)).to.deep.equal(['4D', 'AC', '2D']));
  });

  it('shows the passes left on the empty stock, and turns the waste over while one is', async () => {
    const el = await mountAfter(WHOLE_STOCK, { deal: OPEN, passes: 2 });
    const again = pile(el, 's').querySelector('svg').outerHTML;
    expect(textOf(pile(el, 's'))).to.equal('1');
    await mouse.click(pile(el, 's'));
    await eventually(() => expect(el.game.position.pass).to.equal(2));

    WHOLE_STOCK.forEach((move) => el.playMove(move));
    await el.updateComplete;
    expect(textOf(pile(el, 's'))).not.to.equal('1');
    expect(pile(el, 's').querySelector('svg').outerHTML).not.to.equal(again);
    mouse.click(pile(el, 's'));
    await mouse.click(card(el, 'AS'));
    await eventually(() => expect(el.game.moves.slice(-2)).to.deep.equal(['d', 't4fS']));
  });
});
