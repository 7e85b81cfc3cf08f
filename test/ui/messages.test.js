import { expect } from '@open-wc/testing';
import { solve } from '../../src/entries/klondike/index.js';
import { mouse } from '../support/input.js';
import { EASY, WHOLE_STOCK } from './deals.js';
import {
  eventually,
  isShown,
  labelOf,
  labelsIn,
  mount,
  mountAfter,
  part,
  pile,
  play,
  press,
  reload,
  textOf,
} from './page.js';
import './plain-paint.js';

const message = (el) => textOf(part(el, 'message'));

describe('a message', () => {
  it('gives way to a newer one, and a hint comes back with its Rewind button', async () => {
    const el = await mountAfter(WHOLE_STOCK, { deal: EASY, passes: 1, ui: 'undo hint rewind' });
    await mouse.click(pile(el, 's'));
    await eventually(() => expect(message(el)).to.equal('You have no passes left.'));
    await press(el, 'Hint');
    await eventually(() => expect(part(el, 'button-rewind')).to.exist);
    expect(message(el)).to.contain('could still have won');
    await mouse.click(pile(el, 's'));
    await eventually(() => expect(message(el)).to.equal('You have no passes left.'));
    await press(el, 'Hint');
    await eventually(() => expect(message(el)).to.contain('could still have won'));
    await mouse.click(pile(el, 's'));
    await press(el, 'Undo');
    expect(message(el)).to.be.undefined;
  });
});

describe('the tutorial', () => {
  const OFFER = 'New to this game?';
  const visit = () => mount({ seed: 1, 'storage-key': 'visit' });

  for (const [answer, give] of Object.entries({
    Close: (el) => press(el, 'Close'),
    'Learn to play': (el) => press(el, 'Learn to play'),
    'a first move': (el) => play(el, 'd').then(() => el.newGame()),
  })) {
    it(`is offered on a first visit, and never again after ${answer}`, async () => {
      const el = await visit();
      expect([message(el), localStorage.length]).to.eql([OFFER, 0]);
      await give(el);
      await el.updateComplete;
      expect(message(el)).to.be.undefined;
      expect(message(await reload(el))).to.be.undefined;
    });
  }
});

describe('the Daily button', () => {
  it("is in a phone's toolbar, and is marked while today's deal waits", async () => {
    const el = await mount({ seed: 1, style: 'width: 320px; height: 568px' });
    const mark = () => part(el, 'button-calendar').querySelector('[role=img]');
    expect(labelsIn(part(el, 'toolbar'))).to.eql(['New game', 'Daily', 'Undo', 'Redo', 'Hint', 'More']);
    expect([isShown(mark()), labelOf(mark())]).to.eql([true, 'Today’s deal is waiting.']);
    await el.newGame({ day: el.daily.today });
    await play(el, (await solve(el.game)).moves);
    await el.newGame({ seed: 2 });
    await el.updateComplete;
    expect(mark()).to.be.null;
  });

  it('is not marked in a read-only game', async () => {
    const el = await mount({ seed: 1, readonly: '' });
    expect(part(el, 'button-calendar').querySelector('[role=img]')).to.be.null;
  });
});
