// Page builders make elements in one window and show them in another.
import { expect } from '@open-wc/testing';
import { card } from './screen.js';
import { expectPlayable, FIRST_MOVE, openBare, openSite, STILL, tag, until } from './site.js';

/** The driver cannot hide one frame of a page. */
function setHidden({ document }, isHidden) {
  const properties = { hidden: isHidden, visibilityState: isHidden ? 'hidden' : 'visible' };
  for (const [name, value] of Object.entries(properties))
    Object.defineProperty(document, name, { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

async function isRunning(element) {
  const { elapsedMs } = element;
  await new Promise((resolve) => setTimeout(resolve, 50));
  return element.elapsedMs > elapsedMs;
}

describe('a window that has not loaded the script', () => {
  it('shows an element that was made in one that has', async () => {
    const maker = await openSite('');
    const canvas = await openBare(`${STILL}<body>`);
    const element = Object.assign(maker.document.createElement('klondike-game'), { seed: '1' });
    canvas.document.body.append(element);
    await expectPlayable(element, FIRST_MOVE);
    expect(getComputedStyle(card(element, 'QC')).backgroundColor).not.to.equal('rgba(0, 0, 0, 0)');
    expect(canvas.heard('move')).to.have.length(1);
  });

  it('decides by its own visibility whether the clock runs', async () => {
    const opener = await openSite(tag());
    const popup = await openBare(`${STILL}<body>`);
    const { element } = opener;
    popup.document.body.append(element);
    await expectPlayable(element);
    setHidden(opener, true);
    expect(await isRunning(element)).to.equal(true);
    setHidden(opener, false);
    setHidden(popup, true);
    expect(await isRunning(element)).to.equal(false);
  });
});

describe('a subclass', () => {
  it('that calls attachInternals() keeps its events and states', async () => {
    const site = await openSite(`<script>
      customElements.define('my-game', class extends customElements.get('klondike-game') {
        static formAssociated = true;
        internals = this.attachInternals();
      });
    </script><form><my-game seed="1" name="game"></my-game></form>`);
    const element = site.find('my-game');
    await until(() => element.game);
    await expectPlayable(element, FIRST_MOVE);
    element.internals.setFormValue('played');
    expect([site.heard('start').length, site.heard('move').length]).to.eql([1, 1]);
    expect(element.internals.states.has('playing')).to.equal(true);
    expect(new site.window.FormData(site.find('form')).get('game')).to.equal('played');
  });
});
