import { expect, oneEvent } from '@open-wc/testing';
import { can, hold, setViewport, touch } from '../../support/input.js';
import { draws, EASY, EASY_WIN, OPEN } from '../deals.js';
import {
  card,
  eventually,
  expectMoves,
  grip,
  heard,
  marked,
  mount,
  mountAfter,
  part,
  pile,
} from '../page.js';
import '../plain-paint.js';
import { expectTidyTable } from '../table-view.js';

describe('touch', () => {
  before(function () {
    if (!can.touch) this.skip();
  });

  it('drags a run on a phone', async () => {
    await setViewport(360, 640);
    const el = await mountAfter('t1t2', { deal: OPEN });
    await touch.drag(grip(el, '9H'), grip(el, 'TC'));
    await expectMoves(el, 't1t2 t2t5:2');
    await expectTidyTable(el);
  });

  it('plays one card for a tap, and does not pick up the next with the click that follows', async () => {
    const el = await mount({ deal: OPEN });
    const click = oneEvent(el, 'click');
    await touch.tap(card(el, 'AS'));
    await click;
    await expectMoves(el, 't4fS');
    await expectTidyTable(el);
  });

  it('plays one card for a double tap', async () => {
    const el = await mount({ deal: OPEN });
    touch.tap(card(el, 'AS'));
    touch.tap(card(el, 'AS'));
    await touch.tap(pile(el, 's'));
    await expectMoves(el, 't4fS d');
  });

  it('makes twenty moves of twenty quick taps on the stock', async () => {
    const el = await mount({ deal: OPEN });
    await Promise.all(draws(20).map(() => touch.tap(pile(el, 's'))));
    await expectMoves(el, draws(20).join(' '));
  });

  it('still drags after a long press', async () => {
    const el = await mount({ deal: OPEN });
    touch.down(card(el, '8S'));
    hold(900);
    touch.move(card(el, '9D'), { steps: 4 });
    await touch.up();
    await expectMoves(el, 't1t3');
  });

  it('moves a card by two taps under tap="select"', async () => {
    const el = await mount({ deal: OPEN, tap: 'select' });
    await touch.tap(card(el, '8S'));
    await eventually(() => expect(marked(el, 'selected')).to.deep.equal(['8S']));
    await touch.tap(card(el, '9D'));
    await expectMoves(el, 't1t3');
    await expectTidyTable(el);
  });

  it('presses a toolbar button', async () => {
    const el = await mountAfter('d d', { deal: OPEN });
    await touch.tap(part(el, 'button-undo'));
    await expectMoves(el, 'd');
  });

  it('wins with a tap on the last card', async () => {
    const el = await mountAfter(EASY_WIN.slice(0, -1), { deal: EASY, 'auto-move': 'off' });
    await touch.tap(card(el, 'KS'));
    await eventually(() => expect(heard(el, 'win')).to.have.length(1));
  });

  it('goes on with a drag when a palm lands on the felt or on a card', async () => {
    for (const palmOn of [() => ({ x: 400, y: 480 }), (el) => card(el, 'AS')]) {
      const el = await mount({ deal: OPEN });
      touch.down(card(el, '8S'));
      await touch.move(card(el, '9H'), { steps: 2 });
      await eventually(() => expect(marked(el, 'dragging')).to.deep.equal(['8S']));
      touch.down(palmOn(el), { finger: 1 });
      touch.move(card(el, '9D'), { steps: 2 });
      touch.up();
      await touch.up({ finger: 1 });
      await expectMoves(el, 't1t3');
      await expectTidyTable(el);
      el.remove();
    }
  });

  it('plays nothing for a pinch that starts on two cards', async () => {
    const el = await mount({ deal: OPEN });
    touch.down(card(el, 'AS'));
    touch.down(card(el, '8S'), { finger: 1 });
    touch.move(card(el, '9D'), { finger: 1, steps: 3 });
    touch.move(card(el, '9D'), { steps: 3 });
    touch.up();
    touch.up({ finger: 1 });
    await touch.tap(pile(el, 's'));
    await expectMoves(el, 'd');
    await expectTidyTable(el);
  });
});
