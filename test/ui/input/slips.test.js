import { expect } from '@open-wc/testing';
import { mouse } from '../../support/input.js';
import { OPEN } from '../deals.js';
import { grip, isShown, mount, movesOf, part } from '../page.js';

const shifted = ({ x, y }, down) => ({ x, y: y + down });

describe('an unsteady press', () => {
  it('that carries a card away and back plays nothing', async () => {
    const el = await mount({ deal: OPEN });
    const start = grip(el, 'AS');
    mouse.down(start);
    mouse.move(shifted(start, 60), { steps: 2 });
    mouse.move(shifted(start, 12));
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
});
