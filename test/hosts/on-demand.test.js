// dist/web, from a server that can refuse its files. A browser may remember a failed module, so each engine runs this.
import { expect } from '@open-wc/testing';
import { serveWeb } from '../support/host-page.js';
import { mouse } from '../support/input.js';
import { part } from './screen.js';
import { expectPlayable, MOVING, openSite, script, tag, until, win } from './site.js';

const AT_START = ['klondike-game', 'klondike', 'common'];
const FAILURE = 'didn’t load';

async function openWeb(html = tag(), { refused = null, games = ['klondike'], crossOrigin } = {}) {
  const web = await serveWeb({ crossOrigin });
  await web.refuse(refused);
  const scripts = games.map((game) => script(`${web.folder}/${game}-game.js`, 'type="module"'));
  const site = await openSite(html, { script: scripts.join('') });
  site.window.console.warn = () => {};
  return { web, site, el: site.element };
}

const textOf = (el, name) => part(el, name)?.textContent.trim() ?? '';
const errorsOf = (site) => site.heard('error').map(({ code }) => code);

async function untilRequested(web, name) {
  let requested = [];
  await until(() => {
    void web.requested().then((names) => (requested = names));
    return requested.includes(name);
  });
}

async function show(el, name) {
  el.showDialog(name);
  await el.updateComplete;
  return part(el, 'dialog');
}

describe('dist/web', () => {
  it('fetches three files before the first move, and the likely ones after it', async () => {
    const { web, el } = await openWeb(tag(), { crossOrigin: true });
    expect(await web.requested()).to.have.members(AT_START);
    await expectPlayable(el);
    await untilRequested(web, 'dialogs');
    await untilRequested(web, 'klondike-solver');
  });

  it('shares its common code between games, which each style a dialog with their own properties', async () => {
    const games = ['klondike', 'golf'];
    const { web, site, el } = await openWeb(`${tag()}<golf-game></golf-game>`, { games });
    const golf = site.find('golf-game');
    expect(await web.requested()).to.have.members([...AT_START, 'golf-game', 'golf', 'shared']);
    await Promise.all([show(el, 'stats'), show(golf, 'stats')]);
    const rules = golf.shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
    expect(rules.find(({ selectorText }) => selectorText === '.wins').cssText).to.contain('--golf-accent');
    expect((await golf.hint()).move).to.be.oneOf([...golf.game.legalMoves()]);
  });

  it('drops a dialog that Escape or a move has overtaken', async () => {
    const { el } = await openWeb();
    el.showDialog('help');
    part(el, 'table').dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
    el.showDialog('review');
    el.playMove('d');
    await el.updateComplete;
    expect(part(el, 'dialog')).not.to.exist;
  });

  it('shows no English while the inherited language arrives, and follows a change', async () => {
    const { site, el } = await openWeb('<main lang="de-AT"></main>').then(({ site }) => {
      site.find('main').innerHTML = tag();
      return { site, el: site.element };
    });
    await until(() => part(el, 'button-new') || void el.performUpdate());
    expect(site.window.getComputedStyle(part(el, 'toolbar')).visibility).to.equal('hidden');
    await el.updateComplete;
    expect(textOf(el, 'button-new')).to.equal('Neues Spiel');
    expect(site.window.getComputedStyle(part(el, 'toolbar')).visibility).to.equal('visible');

    site.find('main').lang = 'fr';
    el.performUpdate();
    const labels = new Set();
    await until(() => labels.add(textOf(el, 'button-new')).size > 1);
    expect(part(el, 'table').lang).to.equal('fr');
  });

  it('keeps the texts that the page registered, and fetches no language that the page has loaded', async () => {
    const { web, site, el } = await openWeb();
    const { registerLocale } = await site.window.eval(`import('${web.folder}/klondike-game.js')`);
    registerLocale('de', { 'button.new': 'Geben' });
    await site.addScript('/dist/locales/fr.min.js');
    for (const lang of ['fr', 'de']) {
      el.lang = lang;
      await until(() => part(el, 'table').lang === lang);
    }
    expect([textOf(el, 'button-new'), textOf(el, 'button-hint')]).to.eql(['Geben', 'Tipp']);
    expect(await web.requested()).to.have.members([...AT_START, 'de']);
  });
});

describe('a chunk that fails to load', () => {
  it('is reported each time, and a dialog opens once it can', async () => {
    const { web, site, el } = await openWeb(tag(), { refused: 'dialogs' });
    for (const name of ['settings', 'settings', 'tutorial']) {
      expect(await show(el, name)).not.to.exist;
      expect(textOf(el, 'message')).to.contain(FAILURE);
    }
    expect(errorsOf(site)).to.eql(['load-failed', 'load-failed', 'load-failed']);
    await web.refuse(null);
    expect((await show(el, 'settings')).getAttribute('aria-label')).to.equal('Settings');
    expect(textOf(el, 'message')).not.to.contain(FAILURE);
  });

  it('gives no hint, and then one', async () => {
    const { web, site, el } = await openWeb(tag(), { refused: 'solver' });
    expect(await el.hint()).to.equal(null);
    await el.updateComplete;
    expect(textOf(el, 'message')).to.contain(FAILURE);
    expect(errorsOf(site)).to.eql(['load-failed']);
    await web.refuse(null);
    expect(await el.hint()).to.have.property('move');
    await el.updateComplete;
    expect(textOf(el, 'message')).not.to.contain(FAILURE);
  });

  it('offers to try the first winnable deal again', async () => {
    const { web, el } = await openWeb(tag('seed="1" winnable'), { refused: 'solver' });
    expect(el.game).to.equal(null);
    expect(textOf(el, 'primary')).to.equal('Try again');
    await web.refuse(null);
    await mouse.click(part(el, 'primary'));
    expect((await until(() => el.game)).seed).to.equal('1');
  });

  it('keeps the game that a new one would have replaced', async () => {
    const { site, el } = await openWeb(tag(), { refused: 'solver' });
    el.playMove('d');
    const error = await el.newGame({ difficulty: 'easy' }).catch((reason) => reason);
    expect([error.code, ...errorsOf(site)]).to.eql(['load-failed', 'load-failed']);
    expect([...el.game.moves]).to.eql(['d']);
  });

  it('still records and announces a win', async () => {
    const { web, site, el } = await openWeb(MOVING + tag(), { refused: 'dialogs|solver|animations' });
    await win(el);
    expect(site.heard('win')).to.have.length(1);
    expect(el.stats.won).to.equal(1);
    expect(el.shadowRoot.querySelector('[aria-live]').textContent).to.contain('You won');
    expect(textOf(el, 'message')).to.contain(FAILURE);
    await web.refuse(null);
    await el.newGame();
    await win(el);
    expect(textOf(el, 'dialog')).to.contain('You won');
  });

  it('leaves the game in English until the next deal', async () => {
    const { web, site, el } = await openWeb(tag('seed="1" lang="de"'), { refused: '/de-' });
    expect(textOf(el, 'button-new')).to.equal('New game');
    expect(errorsOf(site)).to.eql(['load-failed']);
    await web.refuse(null);
    await el.newGame();
    await el.updateComplete;
    expect(textOf(el, 'button-new')).to.equal('Neues Spiel');
  });

  it('bothers nobody when it was only a preload', async () => {
    const { web, site, el } = await openWeb(tag(), { refused: 'dialogs|solver' });
    el.playMove('d');
    await untilRequested(web, 'dialogs');
    await untilRequested(web, 'klondike-solver');
    await expectPlayable(el);
    expect(errorsOf(site)).to.eql([]);
    await web.refuse(null);
    expect(await show(el, 'help')).to.exist;
  });
});
