import { expect } from '@open-wc/testing';
import { can, mouse, pointOn, skipDoubleClickTime, skipInputTime, touch } from '../../support/input.js';
import { OPEN } from '../deals.js';
import {
  card,
  eventually,
  expectMoves,
  grip,
  isShown,
  marked,
  mount,
  mountAfter,
  movesOf,
  part,
  pile,
} from '../page.js';
import { expectTidyTable } from '../table-view.js';

const PHONE = 'width: 360px; height: 560px';

const shifted = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

describe('an unsteady press', () => {
  it('that carries a card away and back plays nothing', async () => {
    const el = await mount({ deal: OPEN });
    const start = grip(el, 'AS');
    mouse.down(start);
    mouse.move(shifted(start, 0, 60), { steps: 2 });
    mouse.move(shifted(start, 0, 12));
    await mouse.up();
    expect(movesOf(el)).to.equal('');
  });

  it('that shuts the tray does not play the card under it', async () => {
    const el = await mount({ deal: OPEN, style: 'width: 400px' });
    await mouse.click(part(el, 'button-more'));
    expect(isShown(part(el, 'button-help'))).to.equal(true);
    await mouse.click(grip(el, 'AS'));
    expect([isShown(part(el, 'button-help')), movesOf(el)]).to.eql([false, '']);
  });

  it('on a foundation brings no card down, until a second one says where to', async () => {
    const el = await mountAfter('t4fS d d wfS t2t5 t5t2:2', { deal: OPEN });
    const before = movesOf(el);
    await mouse.click(card(el, '2S'));
    await eventually(() => expect(marked(el, 'selected')).to.eql(['2S']));
    expect(movesOf(el)).to.equal(before);
    await mouse.click(card(el, '3H'));
    await expectMoves(el, `${before} fSt5`);
  });
});

describe('a careless drop', () => {
  // Deal 8 shows the queen of spades, the nine of diamonds and the eight of spades side by side.
  const MISSES = {
    'nearly back in its place': (el) => shifted(pointOn(card(el, '8S')), -4, 20),
    'squarely on a pile that does not take it': (el) => shifted(pointOn(card(el, 'QS')), 6, 0),
  };
  for (const [where, pointOf] of Object.entries(MISSES)) {
    it(`${where} does not jump to the legal pile that it grazes`, async () => {
      const el = await mount({ seed: 8, style: PHONE });
      mouse.down(card(el, '8S'));
      mouse.move(pile(el, 't1'), { steps: 2 });
      mouse.move(pointOf(el), { steps: 2 });
      await mouse.up();
      await expectTidyTable(el);
      expect(movesOf(el)).to.equal('');
    });
  }

  it('on the table under a column goes to that column', async () => {
    const el = await mountAfter('t3fH t4fH', { seed: 3, style: PHONE });
    await mouse.drag(card(el, '4S'), pointOn(card(el, '5D'), 0.5, 3));
    await expectMoves(el, 't3fH t4fH t1t3');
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
