import { expect } from '@open-wc/testing';
import { eventually, mount, part, press, replace } from './page.js';

describe('the button for the full screen', () => {
  it('fills the screen with the game, and leads back', async () => {
    const el = await mount({ style: 'height: 550px' });
    await press(el, 'Full screen');
    await eventually(() => expect(part(el, 'table').offsetHeight).to.equal(innerHeight));
    await press(el, 'Exit full screen');
    await eventually(() => expect(part(el, 'table').offsetHeight).to.equal(550));
  });

  it('is left out where the browser has none', async () => {
    replace(document, 'fullscreenEnabled', false);
    expect(part(await mount(), 'button-fullscreen')).to.equal(undefined);
  });
});
