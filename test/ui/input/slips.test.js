import { expect } from '@open-wc/testing';
import { can, mouse, pointOn, skipDoubleClickTime, skipInputTime, touch } from '../../support/input.js';
import { OPEN } from '../deals.js';
import { card, expectMoves, grip, isShown, mount, mountAfter, movesOf, part, pile } from '../page.js';
import '../plain-paint.js';
import { expectTidyTable } from '../table-view.js';

const PHONE = 'width: 360px; height: 560px';

describe('an unsteady press', () => {
  it('that shuts the tray does not play the card under it', async () => {
    const el = await mount({ deal: OPEN, style: 'width: 400px' });
    await mouse.click(part(el, 'button-more'));
    expect(isShown(part(el, 'button-help'))).to.equal(true);
    await mouse.click(grip(el, 'AS'));
    expect([isShown(part(el, 'button-help')), movesOf(el)]).to.eql([false, '']);
  });
});

describe('a careless drop', () => {
  it('on the toolbar is called off, though a column that takes the card lies above it', async () => {
    const el = await mount({ deal: OPEN });
    await mouse.drag(card(el, '8S'), { x: pointOn(card(el, '9D')).x, y: pointOn(part(el, 'toolbar')).y });
    await expectTidyTable(el);
    expect(movesOf(el)).to.equal('');
  });

  it('outside the game is called off, also on the stock', async () => {
    const el = await mountAfter('t3fH t4fH', { seed: 3, style: 'width: 360px; height: 400px' });
    const below = { x: pointOn(card(el, '5D')).x, y: 450 };
    mouse.drag(card(el, '4S'), below);
    await mouse.drag(pile(el, 's'), below);
    await expectTidyTable(el);
    expect(movesOf(el)).to.equal('t3fH t4fH');
  });
});

describe('quick taps', () => {
  it('of two thumbs both count, though the second lands before the first has lifted', async function () {
    if (!can.touch) this.skip();
    const el = await mountAfter('d d d d d', { deal: OPEN, style: PHONE });
    touch.down(card(el, 'AC'));
    touch.down(pile(el, 's'), { finger: 1 });
    touch.up();
    await touch.up({ finger: 1 });
    await expectMoves(el, 'd d d d d wfC d');
  });

  it('that are a slow double click play one card', async () => {
    const el = await mount({ deal: OPEN });
    const point = grip(el, 'AS');
    await mouse.click(point);
    skipInputTime(330);
    await mouse.click(point);
    await mouse.click(pile(el, 's'));
    await expectMoves(el, 't4fS d');
  });

  it('that are deliberate play one card each', async function () {
    if (!can.touch) this.skip();
    const el = await mount({ deal: OPEN });
    const point = pointOn(card(el, 'AS'));
    await touch.tap(point);
    await expectMoves(el, 't4fS');
    skipDoubleClickTime();
    await touch.tap(point);
    await expectMoves(el, 't4fS t4fD');
  });
});
