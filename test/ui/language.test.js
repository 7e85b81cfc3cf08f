import { expect, fixtureSync } from '@open-wc/testing';
import { registerLocale } from '../../src/entries/klondike/index.js';
import '../../src/entries/locales/de.js';
import { OPEN } from './deals.js';
import {
  afterTest,
  card,
  change,
  eventually,
  heard,
  labelOf,
  mount,
  mountAfter,
  mountWon,
  movesOf,
  part,
  play,
  readouts,
  spoken,
  textOf,
} from './page.js';

const [ENGLISH, GERMAN] = ['New game', 'Neues Spiel'];

const expectLabel = (el, text) => eventually(() => expect(textOf(part(el, 'button-new'))).to.equal(text));

/** A place inside two shadow roots, under a node with this language. */
function deepPlace(lang) {
  const page = fixtureSync(`<div lang="${lang}"><div></div></div>`);
  const outer = page.firstChild.attachShadow({ mode: 'open' });
  const host = outer.appendChild(document.createElement('div'));
  return { page, host, parent: host.attachShadow({ mode: 'closed' }) };
}

describe('the language', () => {
  for (const [lang, label] of Object.entries({ de: GERMAN, '!?': ENGLISH })) {
    it(`lang="${lang}" gives "${label}"`, async () => {
      await expectLabel(await mountAfter('d', { lang }), label);
    });
  }

  it('is marked as the one that the texts are in', async () => {
    const marks = [await mount({ lang: 'de-AT' }), await mount({ lang: 'tlh' })].map(
      (el) => part(el, 'table').lang,
    );
    expect(marks).to.deep.equal(['de-AT', 'en']);
  });

  it('is the nearest, across shadow roots, and follows each change', async () => {
    const { page, host, parent } = deepPlace('de');
    const el = await mountAfter('d', {}, { parent });
    await expectLabel(el, GERMAN);
    page.lang = 'en';
    await expectLabel(el, ENGLISH);
    host.lang = 'de';
    await expectLabel(el, GERMAN);
    el.lang = 'en-GB';
    await expectLabel(el, ENGLISH);
    expect(movesOf(el)).to.equal('d');
  });

  it('follows the document, on the cards and in speech too', async () => {
    const el = await mount({ deal: OPEN });
    afterTest(() => (document.documentElement.lang = 'en'));
    document.documentElement.lang = 'de';
    await expectLabel(el, GERMAN);
    expect(labelOf(card(el, 'KH').closest('[role]'))).to.match(/König/);
    expect(spoken(await play(el, 't4fS'))).to.match(/Pik/);
  });

  it('follows the element to another place', async () => {
    const el = await mount();
    deepPlace('de').parent.append(el);
    await expectLabel(el, GERMAN);
  });

  it('is loaded when `lang` names it', async () => {
    const el = await mount({ lang: 'fr-CA' });
    expect(textOf(part(el, 'button-new'))).to.match(/^Nouve/);
  });

  it('can be a site’s own, with English for what it leaves out', async () => {
    const el = await mount({ lang: 'eo' });
    registerLocale('eo', { 'button.new': 'Nova ludo' });
    await expectLabel(el, 'Nova ludo');
    expect(textOf(part(el, 'button-undo'))).to.equal('Undo');
  });

  it('writes the numbers', async () => {
    const el = await mountWon({ lang: 'de', penalties: 'time' });
    el.load({ ...el.toRecord(), elapsedMs: 100_000 });
    await el.updateComplete;
    expect(Object.values(readouts(el))).to.deep.equal(['7.605', '76', '1:40']);
  });
});

describe('strings', () => {
  it('override single texts, as text, until they are taken away', async () => {
    const el = await mount({ lang: 'de' });
    el.strings = { 'button.new': '<b>Los</b>' };
    await expectLabel(el, '<b>Los</b>');
    expect(textOf(part(el, 'button-undo'))).not.to.equal('Undo');
    el.strings = null;
    await expectLabel(el, GERMAN);
  });

  it('are JSON in the attribute, and anything else there is reported', async () => {
    const el = await mount({ strings: '{ "button.new": "Deal" }' });
    await expectLabel(el, 'Deal');
    for (const strings of ['[object Object]', '["Deal"]']) await change(el, { strings });
    await expectLabel(el, 'New game');
    expect(heard(el, 'error').map(({ code }) => code)).to.eql(['bad-option', 'bad-option']);
  });

  it('take placeholders', async () => {
    const el = await mount({ deal: OPEN });
    el.strings = { 'say.drew': 'Here comes the {card}!' };
    expect(spoken(await play(el, 'd'))).to.equal('Here comes the seven of hearts!');
  });
});
