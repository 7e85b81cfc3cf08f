import { expect } from '@open-wc/testing';
import { openPage } from '../support/host-page.js';
import { keys, mouse } from '../support/input.js';
import { part } from './screen.js';
import {
  expectPlayable,
  FIRST_MOVE,
  openBare,
  openSite,
  plain,
  script,
  sharedUrl,
  tag,
  until,
  visit,
  WATCHER,
  win,
} from './site.js';

const STRICT = "default-src 'none'; script-src 'self'";
const LIT_POLICY = "require-trusted-types-for 'script'; trusted-types lit-html";

const DIALOGS = ['settings', 'stats', 'help', 'share'];

const under = (policy, html) =>
  openBare(html, { headers: { 'content-security-policy': `${policy}; style-src-attr 'none'` } });

/** Reports come late but in order, so one that is caused on purpose shows that the others are in. */
async function violationsOf(site) {
  site.document.body.setAttribute('style', 'color: red');
  await until(() => site.watched.problems.at(-1)?.includes('style-src'));
  return site.takeProblems().slice(0, -1);
}

/** Reaches all that draws, animates, sounds, searches or stores. */
async function tour(site) {
  const { element } = site;
  element.style.setProperty('--klondike-move-duration', '20ms');
  await element.updateComplete;
  await expectPlayable(element, FIRST_MOVE);
  expect(await element.hint()).to.have.property('move');
  element.pause();
  await element.updateComplete;
  await win(element);
  for (const name of DIALOGS) {
    element.showDialog(name);
    element.cardFace = element.cardFace === 'large' ? 'classic' : 'large';
    await element.updateComplete;
    expect(part(element, 'dialog').offsetHeight).to.be.above(0);
  }
  expect(site.heard('win')).to.have.length(1);
}

describe('a content security policy', () => {
  const GAME = tag('seed="1" winnable sound storage-key="strict" url-param="deal"');

  // A page that obeys all of these directives together also obeys any one of them.
  it('with every strict directive is never violated', async () => {
    const site = await under(`${STRICT}; ${LIT_POLICY}`, script() + script('/dist/locales/de.min.js') + GAME);
    await tour(site);
    expect(await violationsOf(site)).to.eql([]);
  });

  it('is written in the manual as it is tested here', async () => {
    const manual = await (await fetch('/docs/embedding.md')).text();
    const lines = [...manual.matchAll(/^Content-Security-Policy: (.*)$/gm)].map(([, policy]) => policy);
    expect(lines).to.eql([STRICT, LIT_POLICY, `${LIT_POLICY} 'allow-duplicates'`]);
  });

  it('that names lit-html lets the script be loaded twice', async () => {
    const site = await under(LIT_POLICY, script() + script() + tag());
    await expectPlayable(site.element);
  });

  describe('on a page with a second copy of Lit', () => {
    const html = `${script()}${script('/test/hosts/own-lit.js', 'type="module"')}${tag()}<page-greeting></page-greeting>`;

    it('needs allow-duplicates', async function () {
      if (!window.trustedTypes) this.skip();
      const site = await under(LIT_POLICY, html);
      expect((await violationsOf(site)).join()).to.include('trusted-types');
      expect(site.find('page-greeting').shadowRoot).to.equal(null);
    });

    it('needs no more than allow-duplicates', async () => {
      const site = await under(`${LIT_POLICY} 'allow-duplicates'`, html);
      await expectPlayable(site.element);
      expect(site.find('page-greeting').shadowRoot.textContent).to.equal('Hello');
      expect(await violationsOf(site)).to.eql([]);
    });
  });
});

describe('a browser without the newer features', () => {
  it('plays on', async () => {
    const older = `<script>
      delete Element.prototype.checkVisibility;
      delete ElementInternals.prototype.states;
      for (const name of ['userActivation', 'share', 'clipboard']) delete Navigator.prototype[name];
    </script>`;
    const site = await openBare(older + script() + tag('seed="1" sound'));
    await tour(site);
    expect(site.element.matches(':state(won)')).to.equal(false);
  });
});

describe('storage that refuses', () => {
  it('to be read, in a sandboxed frame, is reported once and the game goes on', async () => {
    const reporter = `<script>
      onmessage = () => {
        const { game } = document.querySelector('klondike-game');
        const { events, problems } = watched;
        const codes = events.filter(({ name }) => name === 'error').map(({ detail }) => detail.code);
        parent.postMessage({ moves: game.moves, codes, problems }, '*');
      };
      addEventListener('klondike-start', ({ target }) => target.playMove('d'));
    </script>`;
    const html = WATCHER + script() + reporter + tag('seed="1" storage-key="boxed" url-param="deal"');
    const frame = await openPage(html, { sandbox: 'allow-scripts' });
    const { data } = await new Promise((resolve) => {
      addEventListener('message', resolve, { once: true });
      frame.contentWindow.postMessage('report', '*');
    });
    expect(data).to.eql({ moves: ['d'], codes: ['storage-refused'], problems: [] });
  });

  it('to be written, being full, is reported once, and is used again when there is room', async () => {
    const site = await openSite(tag('seed="1" storage-key="full"'));
    const { localStorage } = site.window;
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`ballast-${count++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
    await expectPlayable(site.element, FIRST_MOVE);
    await expectPlayable(site.element);
    expect(site.heard('error').map(({ code }) => code)).to.eql(['storage-refused']);

    for (const key of Object.keys(localStorage)) if (key.startsWith('ballast')) localStorage.removeItem(key);
    site.element.playMove('d');
    await site.reload();
    expect(plain(site.element.game.moves)).to.eql([FIRST_MOVE, 'd', 'd']);
  });
});

describe('markup is shown as text when it comes in', () => {
  const MARKUP = '<b id=planted>bold</b>';

  async function expectOnlyText(element, isShown = true) {
    await element.updateComplete;
    const { shadowRoot } = element;
    const fields = [...shadowRoot.querySelectorAll('input, textarea')].map(({ value }) => value);
    expect(shadowRoot.querySelectorAll('#planted').length).to.equal(0);
    if (isShown) expect([shadowRoot.textContent, ...fields].join()).to.match(/<b.id=planted>/i);
  }

  it('a seed', async () => {
    const { element } = await openSite(tag(`seed="${MARKUP}"`));
    await expectOnlyText(element);
    element.showDialog('share');
    await expectOnlyText(element);
  });

  it('a seed that the player types', async () => {
    const { element } = await openSite();
    await mouse.click(part(element, 'deal'));
    const field = await until(() => element.shadowRoot.querySelector('.field input'));
    field.focus();
    field.value = MARKUP;
    await keys.press('Enter');
    await until(() => element.game.seed === MARKUP);
    await expectOnlyText(element);
  });

  it('a bad deal', async () => {
    // An address is the one kind of word that the message quotes with its punctuation.
    const site = await openSite(tag('deal="https://<b/id=planted>"'));
    expect(site.heard('error').map(({ code }) => code)).to.eql(['bad-deal']);
    await expectOnlyText(site.element);
  });

  it('a link, sound or damaged', async () => {
    const { window, element } = await openSite(tag('url-param="deal"'));
    await element.newGame({ seed: MARKUP });
    const url = await sharedUrl(window, element);
    await expectOnlyText((await visit(url)).element);

    const damaged = await visit(`${window.location.href}?deal=${encodeURIComponent(MARKUP)}`);
    await expectOnlyText(damaged.element, false);
    expect(damaged.heard('error').map(({ code }) => code)).to.eql(['bad-link']);
  });

  it('stored data, sound or damaged', async () => {
    localStorage.setItem('klondike:text:stats', MARKUP);
    const site = await openSite(tag('storage-key="text"'));
    expect(site.heard('error').map(({ code }) => code)).to.eql(['bad-storage']);
    await site.element.newGame({ seed: MARKUP });
    await site.reload();
    await expectOnlyText(site.element);
  });

  it('strings', async () => {
    const { en } = await import('../locales/english.js');
    const { element } = await openSite();
    element.strings = Object.fromEntries(Object.keys(en).map((key) => [key, MARKUP]));
    await win(element);
    await expectOnlyText(element);
    for (const name of DIALOGS) {
      element.showDialog(name);
      await expectOnlyText(element);
    }
  });
});
