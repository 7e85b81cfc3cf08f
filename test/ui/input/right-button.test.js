import { expect } from '@open-wc/testing';
import { can, mouse, pointOn } from '../../support/input.js';
import { OPEN } from '../deals.js';
import { card, expectMoves, mount, mountAfter, movesOf, pile, press } from '../page.js';
import '../plain-paint.js';
import { expectTidyTable } from '../table-view.js';

/** Whether each menu had been called off by the game. None is let through, since it would take the input. */
function menusOf(el) {
  const menus = [];
  el.addEventListener('contextmenu', (event) => {
    menus.push(event.defaultPrevented);
    event.preventDefault();
  });
  return menus;
}

const bareTable = (el) => pointOn(pile(el, 't1'), 0.5, 2.2);

describe('the right button', () => {
  before(function () {
    if (!can.otherButtons) this.skip();
  });

  it('sends a card up, and to no other place', async () => {
    const el = await mount({ deal: OPEN });
    const menus = menusOf(el);
    for (const target of [card(el, '8S'), pile(el, 's'), card(el, 'AS')]) await mouse.rightClick(target);
    await expectMoves(el, 't4fS');
    expect(menus).to.eql([true, true, true]);
  });

  it('on the bare table sends up every safe card, as one step', async () => {
    const el = await mountAfter('d d', { deal: OPEN });
    menusOf(el);
    await mouse.rightClick(bareTable(el));
    await expectMoves(el, 'd d t4fS t4fD wfS');
    await press(el, 'Undo');
    await expectMoves(el, 'd d');
  });

  it('sends up one card on a double click', async () => {
    const el = await mount({ deal: OPEN });
    menusOf(el);
    await mouse.click(card(el, 'AS'), { button: 'right', count: 2 });
    await expectMoves(el, 't4fS');
  });

  it('starts no drag', async () => {
    const el = await mount({ deal: OPEN });
    menusOf(el);
    mouse.down(card(el, '8S'), { button: 'right' });
    await mouse.move(card(el, '9H'), { steps: 2 });
    await expectTidyTable(el);
    await mouse.up({ button: 'right' });
    expect(movesOf(el)).to.equal('');
  });

  it('is left to the browser on a table that cannot be played', async () => {
    const el = await mount({ deal: OPEN, readonly: '' });
    const menus = menusOf(el);
    for (const target of [card(el, 'AS'), bareTable(el)]) await mouse.rightClick(target);
    expect([menus, movesOf(el)]).to.eql([[false, false], '']);
  });
});
