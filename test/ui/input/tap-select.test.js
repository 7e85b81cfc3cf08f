import { expect } from '@open-wc/testing';
import { mouse, pointOn } from '../../support/input.js';
import { OPEN } from '../deals.js';
import {
  card,
  eventually,
  expectMoves,
  grip,
  marked,
  mount,
  mountAfter,
  movesOf,
  outwaitDoubleClick,
  pile,
  spoken,
} from '../page.js';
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

  it('picks up a whole run', async () => {
    const el = await mountAfter('t1t2', SELECT);
    await mouse.click(grip(el, '9H'));
    await expectSelected(el, '9H', '8S');
    await mouse.click(card(el, 'TC'));
    await expectMoves(el, 't1t2 t2t5:2');
  });

  it('puts a king on an empty column, and an ace on its own foundation from any', async () => {
    const el = await mountAfter('t1t2', SELECT);
    mouse.click(card(el, 'KH'));
    mouse.click(pile(el, 't1'));
    mouse.click(card(el, 'AS'));
    await mouse.click(pile(el, 'fD'));
    await expectMoves(el, 't1t2 t7t1 t4fS');
  });

  it('puts the card back on a second tap', async () => {
    const el = await mount(SELECT);
    await mouse.click(card(el, 'AS'));
    await expectSelected(el, 'AS');
    outwaitDoubleClick();
    await mouse.click(card(el, 'AS'));
    await expectTidyTable(el);
    expect(movesOf(el)).to.equal('');
  });

  it('puts the card back on a tap on the bare table', async () => {
    const el = await mount(SELECT);
    await mouse.click(card(el, 'AS'));
    await expectSelected(el, 'AS');
    await mouse.click(pointOn(el, 0.01, 0.8));
    await expectTidyTable(el);
  });

  it('picks up the other card when the first cannot go on it', async () => {
    const el = await mount(SELECT);
    mouse.click(card(el, '8S'));
    await mouse.click(card(el, '5C'));
    await expectSelected(el, '5C');
    expect(movesOf(el)).to.equal('');
  });

  it('draws with one tap on the stock, and lets go of the card', async () => {
    const el = await mount(SELECT);
    mouse.click(card(el, '8S'));
    await mouse.click(pile(el, 's'));
    await expectMoves(el, 'd');
    await expectTidyTable(el);
  });

  it('plays one card on a double click', async () => {
    const el = await mount(SELECT);
    await mouse.doubleClick(card(el, 'AS'));
    await expectMoves(el, 't4fS');
    await expectTidyTable(el);
  });

  it('still allows dragging', async () => {
    const el = await mount(SELECT);
    await mouse.drag(card(el, '8S'), card(el, '9H'));
    await expectMoves(el, 't1t2');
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

  it('says why a pile refuses, and keeps the card in hand', async () => {
    const el = await mount({ deal: OPEN });
    await activate(el, 'eight of spades');
    await activate(el, 'column 6');
    expect(spoken(el)).to.contain('next higher rank');
    await activate(el, 'column 2');
    expect(movesOf(el)).to.equal('t1t2');
  });

  it('puts the card back when it is activated again', async () => {
    const el = await mount({ deal: OPEN });
    await activate(el, 'ace of spades');
    await activate(el, 'ace of spades');
    expect(movesOf(el)).to.equal('');
    await expectTidyTable(el);
  });

  it('works straight after a real click', async () => {
    const el = await mount({ deal: OPEN });
    await mouse.click(pile(el, 's'));
    await expectMoves(el, 'd');
    await activate(el, 'Draw');
    expect(movesOf(el)).to.equal('d d');
  });
});
