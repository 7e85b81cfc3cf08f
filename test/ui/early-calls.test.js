import { expect, fixtureSync } from '@open-wc/testing';
import { OPEN, gameAfter } from './deals.js';
import { afterTest, create, mountAfter } from './page.js';

/** As a template's clone, or an element made before the script came: not yet upgraded. */
function upgradedWith(properties) {
  const template = Object.assign(document.createElement('template'), {
    innerHTML: '<klondike-game></klondike-game>',
  });
  const el = Object.assign(template.content.firstChild, properties);
  return fixtureSync('<div></div>').appendChild(el);
}

describe('before the first update', () => {
  it('load() outlasts properties that were set before the upgrade', async () => {
    const el = upgradedWith({ draw: 3 });
    el.load(gameAfter({ deal: OPEN }, ['d']).toRecord());
    await el.updateComplete;
    expect([el.game.deal, el.game.moves, el.draw]).to.eql([OPEN, ['d'], 3]);
  });

  it('newGame() takes its rules from them', async () => {
    const el = upgradedWith({ draw: 3 });
    await el.newGame({ seed: 'x' });
    await el.updateComplete;
    expect([el.game.seed, el.game.rules.draw]).to.eql(['x', 3]);
  });

  it('resetStats() erases what is stored', async () => {
    afterTest(() => localStorage.clear());
    const first = await mountAfter(['d'], { 'storage-key': 'early' });
    expect(first.stats.played).to.equal(1);
    first.remove();
    const el = fixtureSync('<div></div>').appendChild(create({ 'storage-key': 'early' }));
    el.resetStats();
    await el.updateComplete;
    expect(el.stats.played).to.equal(0);
  });
});
