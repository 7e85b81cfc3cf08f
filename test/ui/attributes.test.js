import { expect, fixtureSync } from '@open-wc/testing';
import { dealFromSeed } from '../../src/entries/klondike/index.js';
import { OPEN } from './deals.js';
import {
  change,
  create,
  heard,
  isShown,
  mount,
  mountAfter,
  movesOf,
  part,
  parts,
  play,
  textOf,
  warnings,
} from './page.js';
import { expectTidyTable } from './table-view.js';

const DEFAULT_RULES = { draw: 1, scoring: 'standard', passes: 'unlimited', penalties: [] };

const propertyOf = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

describe('the rules and the first deal', () => {
  it('deals a random, named game under the default rules', async () => {
    const [el, other] = [await mount(), await mount({ seed: '' })];
    expect(el.game.rules).to.deep.equal(DEFAULT_RULES);
    for (const { game } of [el, other]) expect(game.seed).to.match(/^\d{1,9}$/);
    expect(el.game.deal).to.equal(dealFromSeed(el.game.seed)).and.not.to.equal(other.game.deal);
    await expectTidyTable(el);
  });

  it('has no game before the first deal', () => {
    expect(create().game).to.be.null;
  });

  it('takes 0 as a seed, also as a property', async () => {
    const el = await mount();
    el.seed = 0;
    await el.updateComplete;
    expect(el.game.seed).to.equal('0');
  });
});

describe('attributes and their properties', () => {
  it('an attribute is restored when removed, emptied or bad', async () => {
    const el = await mount();
    for (const reset of [null, '', 'nonsense']) {
      await change(el, { 'card-face': ' LARGE ' });
      expect(el.cardFace).to.equal('large');
      await change(el, { 'card-face': reset });
      expect(el.cardFace).to.equal('auto');
    }
    expect(heard(el, 'error')).to.have.length(1);
  });

  it('a boolean is on when present, unless its value is false', async () => {
    const el = await mount();
    for (const name of ['winnable', 'cumulative', 'no-undo', 'readonly', 'no-drag', 'four-color', 'sound']) {
      const states = ['', 'false', name, ' FALSE ', '0', null].map((value) => {
        void change(el, { [name]: value });
        return el[propertyOf(name)];
      });
      expect(states, name).to.deep.equal([true, false, true, false, true, false]);
    }
  });

  it('the texts read back as the page gave them', async () => {
    const given = {
      seed: 'abc',
      deal: OPEN,
      'setup-moves': 'd',
      ui: 'undo',
      'storage-key': 'k',
      'url-param': 'p',
    };
    const el = await mount(given);
    for (const [name, value] of Object.entries(given)) expect(el[propertyOf(name)]).to.equal(value);
  });

  it('properties work as attributes do, and no attribute is ever written', async () => {
    const el = Object.assign(document.createElement('klondike-game'), { draw: 3, deal: OPEN, theme: 'dark' });
    fixtureSync('<div></div>').append(el);
    await el.updateComplete;
    await play(el, 'd');
    el.pause();
    await el.updateComplete;
    expect(el.game.position.waste).to.have.length(3);
    expect(el.settings.theme).to.equal('dark');
    expect(el.getAttributeNames()).to.be.empty;
  });
});

describe('a change by the page', () => {
  it('deals one new game for all that a task changes', async () => {
    const el = await mountAfter('d', { seed: 1 });
    await change(el, { draw: 3, scoring: 'vegas', seed: 2 });
    expect(heard(el, 'start').map(({ seed }) => seed)).to.deep.equal(['1', '2']);
    expect(el.game.rules).to.include({ draw: 3, scoring: 'vegas' });
    await expectTidyTable(el);
  });

  it('keeps the game through every change that is not of the rules', async () => {
    const el = await mountAfter('d', { seed: 1 });
    await change(el, {
      theme: 'dark',
      'card-face': 'large',
      'stock-side': 'right',
      'four-color': '',
      sound: '',
    });
    await change(el, {
      tap: 'select',
      hints: 'off',
      ui: 'none',
      'no-undo': '',
      readonly: '',
      cumulative: '',
    });
    await change(el, { 'auto-move': 'off', 'no-drag': '', 'storage-key': 'k', 'url-param': 'p' });
    expect(heard(el, 'start')).to.have.length(1);
    expect(movesOf(el)).to.equal('d');
    await expectTidyTable(el);
  });

  it('takes effect before a method called in the same task', async () => {
    const el = await mount({ seed: 1 });
    el.deal = OPEN;
    await play(el, 't4fS');
    expect(el.game.deal).to.equal(OPEN);
    expect(movesOf(el)).to.equal('t4fS');
  });
});

describe('bad values', () => {
  it('a bad option plays on by default, with one warning and one event that name it', async () => {
    const el = await mountAfter('d', { ui: 'undo teleport' });
    expect(part(el, 'button-new')).to.exist;
    expect(warnings).to.have.length(1);
    const [error, ...more] = heard(el, 'error');
    expect(more).to.be.empty;
    expect(error).to.have.all.keys('code', 'message');
    expect(error.code).to.equal('bad-option');
    expect(error.message).to.contain('ui').and.to.contain('teleport');
  });

  const faultOn = (el) => el.shadowRoot.querySelector('[role=alert]');

  it('a bad deal shows its message on the table and deals nothing, until it is mended', async () => {
    const el = await mount({ deal: OPEN.replace('7S', 'QH') });
    expect(el.game).to.be.null;
    expect(parts(el, 'card')).to.be.empty;
    expect(isShown(faultOn(el))).to.be.true;
    expect(textOf(faultOn(el)))
      .to.contain('QH appears twice')
      .and.to.contain('7S is missing');
    expect(heard(el, 'error').map(({ code }) => code)).to.deep.equal(['bad-deal']);

    await change(el, { deal: OPEN });
    expect(faultOn(el)).not.to.exist;
    await expectTidyTable(el);
  });

  it('a bad deal does not cost the game in progress', async () => {
    const el = await mountAfter('d', { deal: OPEN });
    await change(el, { deal: 'AS' });
    expect(faultOn(el)).to.exist;
    expect(movesOf(el)).to.equal('d');
  });
});
