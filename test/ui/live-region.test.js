import { expect } from '@open-wc/testing';
import { keys, mouse, skipDoubleClickTime } from '../support/input.js';
import { EASY, EASY_TO_KINGS, EASY_WIN, OPEN } from './deals.js';
import {
  card,
  eventually,
  heard,
  mount,
  mountAfter,
  mountLost,
  open,
  play,
  press,
  skipTime,
  spoken,
} from './page.js';
import './plain-paint.js';

const expectSpoken = (el, words) => eventually(() => expect(spoken(el)).to.equal(words));

/** Gathers each change of the live region. */
function listenTo(el) {
  const changes = [];
  const region = el.shadowRoot.querySelector('[aria-live]');
  new MutationObserver(() => changes.push(spoken(el))).observe(region, {
    childList: true,
    subtree: true,
    characterData: true,
  });
  return changes;
}

describe('the live region', () => {
  it('is the only one, is polite, and is silent while the page loads', async () => {
    const el = await mount();
    const regions = el.shadowRoot.querySelectorAll(
      '[aria-live], [role=status], [role=timer], [role=log], output',
    );
    expect([...regions].map((node) => node.getAttribute('aria-live'))).to.deep.equal(['polite']);
    expect(spoken(el)).to.equal('');
  });

  it('stays within hearing during a pause and behind a dialog', async () => {
    const el = await mountAfter('d');
    const region = el.shadowRoot.querySelector('[aria-live]');
    el.pause();
    await open(el, 'help');
    expect(region.isConnected && region.checkVisibility({ visibilityProperty: true })).to.be.true;
    expect(region.closest('[inert], [aria-hidden]')).to.be.null;
  });

  it('says the move and the card that it turned up', async () => {
    const el = await mount({ deal: OPEN });
    await mouse.click(card(el, 'AS'));
    await expectSpoken(el, 'ace of spades to the foundation. Turned up ace of diamonds.');
    await play(el, 't1t2');
    await expectSpoken(el, 'eight of spades to column 2.');
  });

  it('says what is picked up, why it cannot go somewhere, and that it is put back', async () => {
    const el = await mountAfter('t1t2', { deal: OPEN });
    el.focus();
    const steps = [
      [['6', 'Space'], 'Picked up five of clubs.'],
      [['1', 'Space'], 'Only a king can fill an empty column.'],
      [['f'], 'Build each foundation up in one suit, starting with the ace.'],
      [['Escape'], 'Put back five of clubs.'],
      [['6', 'Enter'], 'The five of clubs has nowhere to go.'],
    ];
    for (const [presses, words] of steps) {
      await keys.press(...presses);
      await expectSpoken(el, words);
    }
  });

  it('says the same thing again when it happens again', async () => {
    const el = await mount({ deal: OPEN });
    const changes = listenTo(el);
    el.focus();
    await keys.press('6', 'Enter', 'Enter');
    await eventually(() =>
      expect(changes).to.deep.equal(Array(2).fill('The five of clubs has nowhere to go.')),
    );
  });

  it('says the hinted move and its reason', async () => {
    const el = await mountAfter(EASY_TO_KINGS.slice(0, -1), { deal: EASY, hints: 'fair' });
    await el.hint();
    await eventually(() => expect(spoken(el)).to.match(/^\w+ of \w+ to .*\. This .*\.$/));
  });

  it('sums up automatic moves in one sentence, and then says the win', async () => {
    const el = await mountAfter(EASY_TO_KINGS.slice(0, -1), { deal: EASY });
    const changes = listenTo(el);
    await play(el, EASY_TO_KINGS.at(-1));
    const move = 'queen of spades to the foundation. Turned up king of spades.';
    await expectSpoken(
      el,
      `${move} 4 cards went to the foundations. You won! No undos, no hints. Your first win. Par is 76 moves.`,
    );
    expect(changes).to.have.length(3);
  });

  it('says that no moves are left, and then whether the deal could be won', async () => {
    const el = await mountLost();
    await eventually(() => expect(spoken(el)).to.match(/No useful moves left.*could still have won/));
  });

  it('names the card that went up by itself, and the one that an undo brought back', async () => {
    const el = await mountAfter('d d d d', { deal: OPEN, 'auto-move': 'aces' });
    await eventually(() => expect(el.game.position.foundations.D).to.have.length(1));
    await play(el, 'd');
    await expectSpoken(
      el,
      'Drew ace of clubs. ace of clubs to the foundation. The waste shows four of diamonds.',
    );
    el.undo();
    await expectSpoken(el, 'Undid 2 moves. Returned ace of clubs to stock.');
  });

  it('says that play goes on after a pause', async () => {
    const el = await mountAfter('d');
    await press(el, 'Pause');
    await keys.press('Enter');
    await expectSpoken(el, 'Game resumed.');
  });

  it('says a personal best, and that the statistics are erased', async () => {
    const el = await mountAfter('d', { deal: EASY });
    skipTime(60_000);
    await play(el, EASY_WIN.slice(1));
    el.restart();
    await play(el, EASY_WIN);
    expect(spoken(el)).to.match(/You won! No undos, no hints\. New best time\./);
    await open(el, 'stats');
    await press(el, 'Reset stats');
    skipDoubleClickTime();
    await press(el, 'Erase');
    await expectSpoken(el, 'Statistics erased.');
  });

  it('says a new deal', async () => {
    const el = await mount();
    await el.newGame();
    await expectSpoken(el, 'New game dealt.');
  });

  it('never says the clock', async () => {
    const el = await mountAfter('d', { penalties: 'time' });
    const changes = listenTo(el);
    await eventually(() => expect(heard(el, 'tick')).not.to.be.empty);
    await el.updateComplete;
    expect(changes).to.be.empty;
  });

  it('does not read out the cards that a pause covers', async () => {
    const el = await mountAfter('d');
    el.pause();
    await el.updateComplete;
    el.focus();
    await keys.press('r');
    await expectSpoken(el, 'Paused');
  });
});
