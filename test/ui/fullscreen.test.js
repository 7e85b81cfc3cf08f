import { expect, fixtureSync } from '@open-wc/testing';
import { SHORT_WAIT_MS } from '../../src/ui/fullscreen.js';
import { mouse } from '../support/input.js';
import { eventually, heard, mount, part, press, replace } from './page.js';

describe('the button for the full screen', () => {
  it('fills the screen with the game, and leads back', async () => {
    const el = await mount({ style: 'height: 550px' });
    await press(el, 'Full screen');
    await eventually(() => expect(part(el, 'table').offsetHeight).to.equal(innerHeight));
    await press(el, 'Exit full screen');
    await eventually(() => expect(part(el, 'table').offsetHeight).to.equal(550));
  });

  it("makes way for the page's ad, and comes back when the player closes it", async () => {
    const el = await mount();
    const ad = fixtureSync('<button hidden style="position: fixed; inset: 0; width: 100%">Close</button>');
    el.addEventListener('klondike-beforestart', (event) => {
      ad.hidden = false;
      event.waitUntil(new Promise((resolve) => (ad.onclick = resolve)).then(() => ad.remove()));
    });
    await press(el, 'Full screen');
    await eventually(() => expect(document.fullscreenElement === el).to.equal(true));
    await press(el, 'New game');
    await eventually(() => expect(document.elementFromPoint(100, 100).localName).to.equal('button'));
    await mouse.click(ad);
    await eventually(() => expect(document.fullscreenElement === el).to.equal(true));
    expect(heard(el, 'start')).to.have.length(2);
    await document.exitFullscreen();
  });

  it('stays in force when the page has no ad to show', async () => {
    const el = await mount();
    el.addEventListener('klondike-beforestart', (event) => event.waitUntil(Promise.resolve()));
    let changes = 0;
    el.addEventListener('fullscreenchange', () => changes++);
    await press(el, 'Full screen');
    await eventually(() => expect(changes).to.equal(1));
    await press(el, 'New game');
    await new Promise((resolve) => setTimeout(resolve, 2 * SHORT_WAIT_MS));
    expect([changes, heard(el, 'start').length]).to.eql([1, 2]);
    await document.exitFullscreen();
  });

  it('is left out where the browser has none', async () => {
    replace(document, 'fullscreenEnabled', false);
    expect(part(await mount(), 'button-fullscreen')).to.equal(undefined);
  });
});
