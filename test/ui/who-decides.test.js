import { expect } from '@open-wc/testing';
import { OPEN } from './deals.js';
import { change, choose, heard, mount, mountAfter, movesOf, press } from './page.js';
import { expectTidyTable } from './table-view.js';

describe('the player’s choices', () => {
  const CHOICES = {
    theme: 'dark',
    cardFace: 'large',
    stockSide: 'right',
    fourColor: true,
    sound: true,
    tap: 'select',
    noDrag: true,
    autoMove: 'off',
    speed: 'fast',
    showTime: false,
    showScore: false,
  };

  it('take effect and are reported, and leave the game and the page’s values alone', async () => {
    const el = await mountAfter('d', { deal: OPEN, theme: 'light' });
    await choose(el, CHOICES);
    expect(el.settings).to.include(CHOICES);
    expect(heard(el, 'settings')).to.deep.equal(
      Object.entries(CHOICES).map(([name, value]) => ({ name, value })),
    );
    expect([el.theme, el.getAttribute('theme'), el.tap]).to.deep.equal(['light', 'light', 'move']);
    expect(movesOf(el)).to.equal('d');
    await expectTidyTable(el);
  });

  it('hold only while their control is in ui', async () => {
    const el = await mount();
    await choose(el, { theme: 'dark', draw: 3 });
    await change(el, { ui: 'rules' });
    expect(el.settings).to.include({ theme: 'felt', draw: 3 });
    await change(el, { ui: 'undo' });
    expect(el.settings.draw).to.equal(1);
    expect(el.game.rules.draw).to.equal(1);
  });

  it('change a rule at once, on the same cards, while no move has been made', async () => {
    const el = await mount({ seed: 7 });
    await choose(el, { draw: 3, scoring: 'vegas', passes: 2 });
    expect(el.game.rules).to.include({ draw: 3, scoring: 'vegas', passes: 2 });
    expect(el.game.seed).to.equal('7');
    expect(el.draw).to.equal(1);
  });
});

describe('New game and Restart', () => {
  it('New game deals a random seed, whatever the first deal was', async () => {
    const el = await mount({ deal: OPEN, seed: 'abc', draw: 3 });
    await press(el, 'New game');
    expect(el.game.seed).to.match(/^\d{1,9}$/);
    expect(el.game.rules.draw).to.equal(3);
    await expectTidyTable(el);
  });

  it('Restart deals the same cards under a new id', async () => {
    const el = await mountAfter('t4fS', { deal: OPEN });
    await press(el, 'Restart');
    const [first, second] = heard(el, 'start');
    expect(second).to.include({ reason: 'restart', moveCount: 0, elapsedMs: 0 });
    expect(second.id).to.be.a('string').and.not.to.equal(first.id);
    expect(el.game.deal).to.equal(OPEN);
    await expectTidyTable(el);
  });
});

describe('a replaced game', () => {
  const WAYS = {
    'New game': (el) => press(el, 'New game'),
    Restart: (el) => press(el, 'Restart'),
    'a loaded record': (el) => el.load({ format: 'klondike', version: 1, seed: '1', moves: [] }),
  };

  for (const [name, replace] of Object.entries(WAYS)) {
    it(`comes back with Undo after ${name}`, async () => {
      const el = await mountAfter('t4fS d', { deal: OPEN });
      const { id } = el.toRecord();
      await replace(el);
      expect(movesOf(el)).to.equal('');
      await press(el, 'Undo');
      expect(heard(el, 'start').at(-1)).to.include({ reason: 'undo', id, moveCount: 2 });
      await expectTidyTable(el);
      await press(el, 'Undo');
      expect(movesOf(el)).to.equal('t4fS');
    });
  }
});
