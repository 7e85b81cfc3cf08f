import { expect } from '@open-wc/testing';
import { mouse, pointOn } from '../../support/input.js';
import { OPEN } from '../deals.js';
import { card, eventually, expectMoves, marked, mount, mountAfter, movesOf, pile } from '../page.js';
import '../plain-paint.js';
import { expectTidyTable } from '../table-view.js';

const expectSelected = (el, ...cards) =>
  eventually(() => expect(marked(el, 'selected')).to.deep.equal(cards));

describe('tap="select"', () => {
  const SELECT = { deal: OPEN, tap: 'select' };

  it('picks a card up, shows where it can go, and puts it on the pile tapped next', async () => {
    const el = await mount(SELECT);
    await mouse.click(card(el, '8S'));
    await expectSelected(el, '8S');
    expect(marked(el, 'target')).to.deep.equal(['t2', 't3']);
    expect(movesOf(el)).to.equal('');
    await mouse.click(card(el, '9D'));
    await expectMoves(el, 't1t3');
    await expectTidyTable(el);
  });

  it('puts the card back on a tap on the bare table', async () => {
    const el = await mount(SELECT);
    await mouse.click(card(el, 'AS'));
    await expectSelected(el, 'AS');
    await mouse.click(pointOn(el, 0.01, 0.8));
    await expectTidyTable(el);
  });

  it('plays one card on a double click', async () => {
    const el = await mount(SELECT);
    await mouse.doubleClick(card(el, 'AS'));
    await expectMoves(el, 't4fS');
    await expectTidyTable(el);
  });

  it('lets go of the card when the page undoes a move', async () => {
    const el = await mountAfter('d', SELECT);
    await mouse.click(card(el, '7H'));
    await expectSelected(el, '7H');
    el.undo();
    await expectTidyTable(el);
  });
});

describe('clicks without a pointer, as from a screen reader, voice control or a switch', () => {
  async function activate(el, label) {
    const buttons = [...el.shadowRoot.querySelectorAll('[role=button]')];
    const button = buttons.find((node) => node.getAttribute('aria-label').startsWith(label));
    expect(button, label).to.exist;
    button.click();
    await el.updateComplete;
    return button;
  }

  it('moves a card by activating it and then a pile, whatever a tap does', async () => {
    const el = await mount({ deal: OPEN });
    const button = await activate(el, 'eight of spades');
    expect(button.getAttribute('aria-pressed')).to.equal('true');
    await activate(el, 'column 3');
    expect(movesOf(el)).to.equal('t1t3');
    await expectTidyTable(el);
  });

  it('takes a card of the pile for the pile', async () => {
    const el = await mount({ deal: OPEN });
    await activate(el, 'eight of spades');
    await activate(el, 'nine of hearts');
    expect(movesOf(el)).to.equal('t1t2');
  });

  it('reaches the stock, the waste, a foundation and an empty column', async () => {
    const el = await mountAfter('t1t2', { deal: OPEN });
    for (const label of ['Draw', 'seven of hearts', 'column 2']) await activate(el, label);
    for (const label of ['ace of spades', 'spades foundation']) await activate(el, label);
    for (const label of ['king of hearts', 'column 1']) await activate(el, label);
    expect(movesOf(el)).to.equal('t1t2 d wt2 t4fS t7t1');
  });

  it('works straight after a real click', async () => {
    const el = await mount({ deal: OPEN });
    await mouse.click(pile(el, 's'));
    await expectMoves(el, 'd');
    await activate(el, 'Draw');
    expect(movesOf(el)).to.equal('d d');
  });
});
