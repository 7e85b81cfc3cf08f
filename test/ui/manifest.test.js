import { expect } from '@open-wc/testing';
import { LitElement } from 'lit';
import { KlondikeGame } from '../../src/entries/klondike/index.js';
import { klondike } from '../../src/games/klondike/definition.js';
import { SolitaireElement } from '../../src/ui/element.js';
import { mouse } from '../support/input.js';
import { EASY, EASY_TO_KINGS, OPEN, WHOLE_STOCK } from './deals.js';
import {
  change,
  choose,
  create,
  eventually,
  grip,
  mount,
  mountLost,
  mountWon,
  part,
  play,
  replace,
} from './page.js';

const manifest = await (await fetch('/custom-elements.json')).json();
const [declared] = manifest.modules[0].declarations;
const namesOf = (items) => items.map(({ name }) => name);

/** What the class has for Lit and the browser to call. */
const isCallback = (name) => name === 'adoptedCallback' || (name in LitElement.prototype && name !== 'focus');

describe('custom-elements.json has, no more and no fewer,', () => {
  it('the attributes that the element observes, each with its property and default', () => {
    const spellings = namesOf(declared.attributes).flatMap((name) => [name, name.replaceAll('-', '')]);
    expect([...new Set(spellings)]).to.have.members(KlondikeGame.observedAttributes);
    const el = document.createElement('klondike-game');
    for (const { name, fieldName, default: fallback } of declared.attributes) {
      expect(fieldName.replace(/[A-Z]/g, '-$&').toLowerCase()).to.equal(name);
      if (fallback) expect(String(el[fieldName]), name).to.equal(fallback);
    }
  });

  it('its properties and methods', () => {
    const own = [klondike.Element.prototype, SolitaireElement.prototype]
      .flatMap((prototype) => Object.entries(Object.getOwnPropertyDescriptors(prototype)))
      .filter(([name]) => !isCallback(name))
      .map(([name, { value, set }]) => `${name} ${value ? 'method' : set ? 'field' : 'readonly'}`);
    const listed = declared.members.map(
      ({ name, kind, readonly }) => `${name} ${readonly ? 'readonly' : kind}`,
    );
    expect(listed).to.have.members(own);
  });

  it('the custom properties that its style sheets read', () => {
    const read = new Set(KlondikeGame.elementStyles.join().match(/--klondike[a-z-]+/g));
    expect(namesOf(declared.cssProperties)).to.have.members([...read]);
  });

  it('the events that it sends', async () => {
    const sent = new Set();
    replace(KlondikeGame.prototype, 'dispatchEvent', (event) => !!sent.add(event.type));
    await mountWon({ theme: 'plaid' });
    (await play(await mount({ 'max-moves': 1 }), 'd')).remove();
    const el = await mountLost();
    el.undo();
    await el.hint();
    el.redo();
    await choose(el, { theme: 'dark' });
    replace(navigator, 'share', async () => {});
    await change(el, { 'url-param': 'deal' });
    for (const name of ['share', 'restart']) part(el, `button-${name}`).click();
    await play(el, 'd');
    await eventually(() => expect(namesOf(declared.events)).to.have.members([...sent]));
  });

  it('the parts, slots and states that it shows', async () => {
    const seen = { parts: new Set(), slots: new Set(), states: new Set() };
    function look(el) {
      for (const node of el.shadowRoot.querySelectorAll('[part]'))
        node.part.forEach((name) => seen.parts.add(name));
      for (const { name } of el.shadowRoot.querySelectorAll('slot')) seen.slots.add(name);
      el.attachInternals().states.forEach((state) => seen.states.add(state));
    }

    const el = await mount({ deal: OPEN, tap: 'select', 'url-param': 'deal' });
    await el.hint();
    await mouse.click(grip(el, '8S'));
    look(el);
    mouse.down(grip(el, '9H'));
    await mouse.move(grip(el, 'TC'), { steps: 3 });
    await eventually(() => expect(!!part(el, 'dragging')).to.equal(true));
    look(el);
    await mouse.up();
    el.pause();
    await change(el, { ui: 'rules tutorial' });
    look(el);

    await change(el, { deal: EASY, 'auto-move': 'off', ui: 'all' });
    look(await play(el, EASY_TO_KINGS));
    await el.finish();
    await el.updateComplete;
    look(el);
    await change(el, { passes: 1 });
    await play(el, WHOLE_STOCK);
    await eventually(() => expect(!!part(el, 'button-rewind')).to.equal(true));
    look(el);

    el.undo();
    await el.newGame({ seed: '2020-02-02' });
    await el.updateComplete;
    look(el);

    await el.newGame({ deal: OPEN, goal: 'cards:1' });
    look(await play(el, 't4fS'));

    const seeking = el.parentNode.appendChild(create({ winnable: true }));
    seeking.performUpdate();
    look(seeking);

    expect(namesOf(declared.cssParts)).to.have.members([...seen.parts]);
    expect(namesOf(declared.slots)).to.have.members([...seen.slots]);
    expect(namesOf(declared.cssStates)).to.have.members([...seen.states]);
  });
});
