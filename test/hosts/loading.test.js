import { expect } from '@open-wc/testing';
import { otherOrigin, SCRIPT } from '../support/host-page.js';
import {
  expectPlayable,
  expectTrueTable,
  openBare,
  openSite,
  plain,
  script,
  STILL,
  tag,
  until,
} from './site.js';

const OWN_LIT = script('/test/hosts/own-lit.js', 'type="module"');

async function expectOneGame(html) {
  const site = await openBare(STILL + html);
  await expectPlayable(site.element);
  expect(site.heard('start').map(({ seed }) => seed)).to.eql(['1']);
  expect(site.window.Klondike.KlondikeGame === site.element.constructor).to.equal(true);
  expect(site.watched.warnings).to.eql([]);
  return site;
}

describe('a script that is loaded', () => {
  const WAYS = {
    twice: `${script()}<body>${tag()}${script()}`,
    'in the head': `${script()}<body>${tag()}`,
    'with defer': `${script(SCRIPT, 'defer')}<body>${tag()}`,
    'as a module': `${script(SCRIPT, 'type="module"')}<body>${tag()}`,
    'after the tag': `${tag()}${script()}`,
  };
  for (const [way, html] of Object.entries(WAYS)) it(`${way} deals one game`, () => expectOneGame(html));

  it('from another origin deals one game', async () => {
    await expectOneGame(script((await otherOrigin()) + SCRIPT) + tag());
  });

  it('fetches nothing more', async () => {
    const { window, element } = await openSite();
    await element.hint();
    const paths = window.performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname);
    expect(paths.filter((path) => !path.includes('/fixtures/'))).to.eql([SCRIPT]);
  });

  it('is heard by a listener in a later inline script', async () => {
    const listener = `<script>addEventListener('klondike-start', (event) => (window.seed = event.detail.seed))</script>`;
    const { window } = await openSite(`${tag()}<script></script>${listener}`);
    expect(window.seed).to.equal('1');
  });
});

describe('a page with its own copy of Lit', () => {
  const ORDERS = { first: OWN_LIT + script(SCRIPT, 'defer'), last: script() + OWN_LIT };
  for (const [order, scripts] of Object.entries(ORDERS)) {
    it(`keeps both working when its own comes ${order}`, async () => {
      const site = await expectOneGame(`${scripts}${tag()}<page-greeting></page-greeting>`);
      expect(site.find('page-greeting').shadowRoot.textContent).to.equal('Hello');
    });
  }
});

describe('a page with an AMD loader', () => {
  it('gets the global, and its loader is left alone', async () => {
    const loader = `<script>
      var module = { exports: {} }, exports = module.exports;
      function define() { throw new Error('define was called'); }
      define.amd = {};
    </script>`;
    const { window } = await expectOneGame(loader + script() + tag());
    expect(Object.keys(window.module.exports)).to.eql([]);
  });
});

describe('an element that a script makes', () => {
  it('takes the properties that were set before it was defined', async () => {
    const site = await openBare(STILL + tag('seed="7"'));
    const { element } = site;
    Object.assign(element, { draw: 3, seed: 42, noUndo: true, strings: { 'button.new': 'Again' } });
    await site.addScript();
    await expectTrueTable(element);
    expect(site.heard('start').map(({ seed, rules }) => [seed, rules.draw])).to.eql([['42', 3]]);
    expect(element.shadowRoot.textContent).to.include('Again').and.not.include('Undo');

    element.draw = 1;
    await element.updateComplete;
    expect(element.game.rules.draw).to.equal(1);
  });

  it('comes from createElement with no attribute or child, and never gains one', async () => {
    const { document } = await openSite('');
    const element = document.createElement('klondike-game');
    Object.assign(element, { seed: 1, theme: 'dark', fourColor: true });
    document.body.append(element);
    await expectPlayable(element);
    expect(element.outerHTML).to.equal('<klondike-game></klondike-game>');
  });

  const COPIES = {
    cloneNode: (element) => element.replaceWith(element.cloneNode(true)),
    innerHTML: ({ parentNode, outerHTML }) => (parentNode.innerHTML = outerHTML),
    'a template'(element) {
      const template = element.ownerDocument.createElement('template');
      template.innerHTML = element.outerHTML;
      element.replaceWith(template.content.cloneNode(true));
    },
  };
  for (const [way, copy] of Object.entries(COPIES)) {
    it(`is a fresh working game when it is copied by ${way}`, async () => {
      const site = await openSite();
      const original = site.element;
      original.playMove('d');
      copy(original);
      await expectTrueTable(site.element);
      expect(site.element.game.moveCount).to.equal(0);
      expect(site.element.toRecord().id).not.to.equal(original.toRecord().id);
      await expectPlayable(site.element);
      expect(original.game.moveCount).to.equal(1);
    });
  }

  it('works under another tag name, beside the usual one', async () => {
    const define = `<script>customElements.define('my-patience', class extends Klondike.KlondikeGame {})</script>`;
    const site = await openSite(`${define}<my-patience seed="1"></my-patience>${tag()}`);
    await expectPlayable(site.find('my-patience'));
    expect(site.element.game.moveCount).to.equal(0);
  });
});

describe('a framework', () => {
  async function afterAssigning(properties, attributes) {
    const site = await openSite(tag(attributes));
    await Object.assign(site.element, properties).updateComplete;
    expect(site.heard('error')).to.eql([]);
    return site.element;
  }

  it('may assign strings to properties', async () => {
    const element = await afterAssigning({ draw: '3', passes: '2', seed: '42', readonly: '', sound: 'true' });
    expect(plain(element.game.rules)).to.include({ draw: 3, passes: 2 });
    expect([element.game.seed, element.readonly, element.sound]).to.eql(['42', true, true]);
  });

  it('may turn a boolean off with undefined', async () => {
    const element = await afterAssigning({ readonly: undefined }, 'seed="1" readonly');
    expect(element.readonly).to.equal(false);
    await expectPlayable(element);
  });

  it('may write "false" as an attribute', async () => {
    await expectPlayable((await openSite(tag('seed="1" readonly="false"'))).element);
  });

  for (const value of [null, undefined, '']) {
    it(`may restore defaults with ${JSON.stringify(value)}`, async () => {
      const names = ['draw', 'scoring', 'passes', 'penalties', 'theme', 'ui', 'deal', 'strings'];
      const cleared = Object.fromEntries(names.map((name) => [name, value]));
      const element = await afterAssigning(cleared, 'draw="3" scoring="vegas" theme="dark" ui="none"');
      expect(plain(element.game.rules)).to.eql({
        draw: 1,
        scoring: 'standard',
        passes: 'unlimited',
        penalties: [],
      });
      expect([element.theme, element.ui || 'all']).to.eql(['felt', 'all']);
    });
  }

  it('may set the same values on every render', async () => {
    const site = await openSite(tag('seed="1" draw="3" penalties="time"'));
    const { element } = site;
    element.playMove('d');
    for (const draw of [3, '3', 'three', 3]) {
      Object.assign(element, {
        draw,
        seed: 1,
        penalties: ['time'],
        ui: ['undo'],
        strings: {},
        deal: undefined,
      });
      element.setAttribute('seed', '1');
      await element.updateComplete;
    }
    expect(plain(element.game.moves)).to.eql(['d']);
    expect(site.heard('start')).to.have.length(1);
  });

  for (const attributes of ['seed="1"', 'seed="1" winnable']) {
    it(`may mount <klondike-game ${attributes}> twice, as strict mode does`, async () => {
      const site = await openSite(`<template>${tag(attributes)}</template>`);
      const element = site.document.importNode(site.find('template').content.firstChild);
      site.document.body.append(element);
      await null;
      element.remove();
      await null;
      site.document.body.append(element);
      await until(() => element.game);
      await expectPlayable(element);
      expect(site.heard('start')).to.have.length(1);
    });
  }
});
