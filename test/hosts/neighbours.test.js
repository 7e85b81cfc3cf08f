// Pages that have a use of their own for keys and swipes, such as slide shows and modal windows.
import { expect } from '@open-wc/testing';
import { can, keys, mouse, pointOn, touch } from '../support/input.js';
import { part } from './screen.js';
import { expectPlayable, FIRST_MOVE, openSite, play, tag, until } from './site.js';

const KEY_EVENTS = ['keydown', 'keypress', 'keyup'];
const SWIPE_EVENTS = ['pointerdown', 'pointerup', 'mousedown', 'touchstart', 'touchmove', 'touchend'];

/** A page that takes every key and swipe that reaches it. */
async function openGreedy() {
  const site = await openSite(tag());
  const reached = [];
  for (const type of [...KEY_EVENTS, ...SWIPE_EVENTS]) {
    site.document.addEventListener(type, (event) => {
      if (event.key && event.key !== 'Tab') event.preventDefault();
      if (type !== 'keypress' && type !== 'keyup') reached.push(event.key ?? type);
    });
  }
  site.element.focus();
  return { element: site.element, reached };
}

describe('a page that listens to keys', () => {
  it('gets none that play, and all the others', async () => {
    const { element, reached } = await openGreedy();
    await keys.press('d', 'ArrowRight', 'ArrowLeft', 'Space', 'u', 'PageDown', 'n');
    expect([reached, element.game.moveCount]).to.eql([['PageDown', 'n'], 1]);
  });

  it('takes no letter from the deal field', async () => {
    const { element, reached } = await openGreedy();
    part(element, 'deal').focus();
    await keys.press('Enter');
    (await until(() => element.shadowRoot.querySelector('.field input'))).focus();
    await keys.press(...'spring cup', 'Enter');
    await until(() => element.game.seed === 'spring cup');
    expect(reached).to.eql([]);
  });

  it('gets only the Esc that closed nothing of ours', async () => {
    const { element, reached } = await openGreedy();
    element.showDialog('help');
    await element.updateComplete;
    await keys.press('Escape');
    expect([reached, part(element, 'dialog')]).to.eql([[], null]);
    await keys.press('Escape');
    expect(reached).to.eql(['Escape']);
  });

  for (const isHeld of [false, true]) {
    it(`keeps its modal dialog open on ${isHeld ? 'a held' : 'the'} Esc that closes ours`, async function () {
      if (isHeld && !can.repeatKeys) this.skip();
      const site = await openSite(`<dialog>${tag()}</dialog>`);
      const { element } = site;
      site.find('dialog').showModal();
      await expectPlayable(element);
      await keys.press('?');
      await until(() => part(element, 'dialog'));
      await keys.down('Escape');
      await until(() => !part(element, 'dialog'));
      if (isHeld) await keys.down('Escape');
      await keys.up('Escape');
      expect(site.find('dialog').open).to.equal(true);
    });
  }
});

describe('a page that listens to swipes', () => {
  for (const [name, device] of Object.entries({ mouse, touch })) {
    it(`gets nothing of a card that is dragged by ${name}, but a press on the bare table`, async function () {
      if (device === touch && !can.touch) this.skip();
      const { element, reached } = await openGreedy();
      await play(element, FIRST_MOVE, device);
      expect(reached).to.eql([]);
      await (device.tap ?? device.click)(pointOn(element, 0.3, 0.8));
      expect(reached).to.include.members(['pointerdown', 'pointerup']);
    });
  }

  it('gets the end of a drag of its own over the cards, also after a move', async () => {
    const { element, reached } = await openGreedy();
    await play(element, FIRST_MOVE, mouse);
    await mouse.drag(part(element, 'status'), part(element, 'stock'));
    expect(reached).to.eql(['pointerdown', 'mousedown', 'pointerup']);
  });
});
