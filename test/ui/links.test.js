import { expect, fixtureSync } from '@open-wc/testing';
import { EASY, OPEN } from './deals.js';
import {
  afterTest,
  dialog,
  eventually,
  heard,
  mount,
  mountAfter,
  mountWon,
  movesOf,
  part,
  play,
  press,
  reload,
  replace,
  spoken,
  textOf,
} from './page.js';
import './plain-paint.js';

const SHARING = { 'url-param': 'deal' };
const PAGE_URL = location.href;
const PAGE_PATH = location.origin + location.pathname;

const refuse = (name) => () => Promise.reject(new DOMException('Refused', name));

/** Presses Share on a device that has Web Share, and gives what was shared. */
async function shareFrom(el) {
  let shared;
  replace(navigator, 'share', async (data) => (shared = data));
  await press(el, 'Share');
  await eventually(() => expect(shared).to.exist);
  el.remove();
  return { ...shared, link: new URL(shared.url).searchParams.get('deal') };
}

const linkFor = async (attributes) => (await shareFrom(await mount({ ...SHARING, ...attributes }))).link;

function visit(link) {
  const url = new URL(PAGE_URL);
  url.searchParams.set('deal', link);
  history.replaceState(null, '', url);
  afterTest(() => history.replaceState(null, '', PAGE_URL));
}

describe('Share', () => {
  it('gives the page’s address with a short value that holds no moves, and leaves the URL alone', async () => {
    const fresh = await linkFor({ seed: 42 });
    const { url, link } = await shareFrom(await mountAfter('d d', { ...SHARING, seed: 42 }));
    expect(link).to.equal(fresh).and.to.have.length.below(30);
    expect(url).to.equal(`${PAGE_PATH}?deal=${link}`);
    expect(location.href).to.equal(PAGE_URL);
  });

  it('gives the result to beat after a win', async () => {
    const { text } = await shareFrom(await mountWon(SHARING));
    expect(text).to.match(/I won .* with 76 moves.* 625/);
  });

  it('copies the link where there is no Web Share, and says so', async () => {
    let copied;
    replace(navigator, 'share', undefined);
    replace(navigator, 'clipboard', { writeText: async (text) => (copied = text) });
    const el = await mount(SHARING);
    await press(el, 'Share');
    await eventually(() => expect(textOf(part(el, 'message'))).to.contain('copied'));
    expect(spoken(el)).to.contain('copied');
    expect(copied).to.contain(`${PAGE_PATH}?deal=`);
  });

  it('shows text to select when both are refused', async () => {
    replace(navigator, 'share', refuse('NotAllowedError'));
    replace(navigator, 'clipboard', { writeText: refuse('NotAllowedError') });
    const el = await mount(SHARING);
    await press(el, 'Share');
    await eventually(() =>
      expect(dialog(el).querySelector('textarea').value).to.contain(`${PAGE_PATH}?deal=`),
    );
  });

  it('does nothing more when the player closes the share sheet', async () => {
    const calls = [];
    replace(navigator, 'share', () => (calls.push('share'), refuse('AbortError')()));
    replace(navigator, 'clipboard', { writeText: async () => calls.push('copy') });
    const el = await mount(SHARING);
    await press(el, 'Share');
    await eventually(() => expect(calls).to.deep.equal(['share']));
    expect(dialog(el)).not.to.exist;
  });
});

describe('the address that a link is built on', () => {
  /** The link on a page whose own address holds secrets, with `LINK` in place of the deal. */
  async function addressFor(attributes, head = '') {
    history.replaceState(null, '', '/games/play?login_token=secret#access_token=secret');
    afterTest(() => history.replaceState(null, '', PAGE_URL));
    fixtureSync(`<div>${head}</div>`);
    const el = await mount({ ...SHARING, seed: 1, ...attributes });
    const address = el.toLink().replace(/deal=1-[\w-]+/, 'deal=LINK');
    return { address: address.replace(location.origin, ''), errors: heard(el, 'error') };
  }

  const canonical = (href) => `<link rel="canonical" href="${href}">`;
  const OWN_PATH = '/games/play?deal=LINK';

  const CANONICAL_LINKS = {
    'https://example.com/play?game=7': 'https://example.com/play?game=7&deal=LINK',
    '/solitaire': '/solitaire?deal=LINK',
    '': OWN_PATH,
    'javascript:void(0)': OWN_PATH,
    'https://': OWN_PATH,
  };

  const SHARE_URLS = {
    'https://example.com/?deal=old&from=share#table': 'https://example.com/?deal=LINK&from=share#table',
    'daily.html': '/games/daily.html?deal=LINK',
    '?game=spider': '/games/play?game=spider&deal=LINK',
    '#table': `${OWN_PATH}#table`,
  };

  it('is the page without its query and fragment, whatever its base is', async () => {
    expect((await addressFor({}, '<base href="/assets/">')).address).to.equal(OWN_PATH);
  });

  for (const [href, address] of Object.entries(CANONICAL_LINKS)) {
    it(`is ${address} with the canonical link "${href}"`, async () => {
      expect(await addressFor({}, canonical(href))).to.eql({ address, errors: [] });
    });
  }

  for (const [value, address] of Object.entries(SHARE_URLS)) {
    it(`is ${address} with share-url="${value}"`, async () => {
      expect(await addressFor({ 'share-url': value }, canonical('/other'))).to.eql({ address, errors: [] });
    });
  }

  for (const value of ['javascript:alert(1)', 'Java\tScript:alert(1)', 'data:text/html,hello', 'https://']) {
    it(`is the default with share-url=${JSON.stringify(value)}, which is reported`, async () => {
      const { address, errors } = await addressFor({ 'share-url': value });
      expect([address, errors.map(({ code }) => code)]).to.eql([OWN_PATH, ['bad-option']]);
      expect(errors[0].message).to.contain('share-url must be');
    });
  }
});

describe('opening a link', () => {
  const GAMES = {
    'a seed': { seed: 'crème & co-1', draw: 3, passes: 2, penalties: 'time recycle' },
    'an exact deal': { deal: OPEN, scoring: 'vegas' },
  };

  for (const [name, attributes] of Object.entries(GAMES)) {
    it(`deals ${name} under the sender’s rules, before the page’s own`, async () => {
      const sender = await mount({ ...SHARING, ...attributes });
      visit((await shareFrom(sender)).link);
      const address = location.href;
      const el = await mount({ ...SHARING, deal: EASY, scoring: 'none' });
      expect(el.game.toRecord()).to.deep.equal(sender.game.toRecord());
      expect(heard(el, 'start').map(({ reason }) => reason)).to.deep.equal(['link']);
      await el.newGame();
      expect(el.game.rules.scoring).to.equal('none');
      expect(location.href).to.equal(address);
    });
  }

  it('is not read without url-param', async () => {
    visit(await linkFor({ seed: 42 }));
    expect((await mount({ seed: 1 })).game.seed).to.equal('1');
  });

  it('offers the way back to the stored game', async () => {
    const link = await linkFor({ seed: 42 });
    const before = await mountAfter('t4fS', { ...SHARING, deal: OPEN, 'storage-key': 'k' });
    visit(link);
    const el = await reload(before);
    expect(el.game.seed).to.equal('42');
    await press(el, 'Back to your game');
    expect(movesOf(el)).to.equal('t4fS');
  });

  it('does not deal again on a reload', async () => {
    visit(await linkFor({ seed: 42, draw: 3 }));
    const first = await mount({ ...SHARING, 'storage-key': 'k' });
    const el = await reload(await play(first, 'd'));
    expect([el.game.seed, el.game.rules.draw, movesOf(el)]).to.deep.equal(['42', 3, 'd']);
  });

  const DAMAGE = {
    'cut short': (link) => link.slice(0, -2),
    altered: (link) => link.replace('42', '43'),
    oversized: (link) => link.repeat(200),
  };

  for (const [name, damage] of Object.entries(DAMAGE)) {
    it(`that is ${name} says so, and the stored game goes on`, async () => {
      const link = await linkFor({ seed: 42 });
      const before = await mountAfter('d', { ...SHARING, 'storage-key': 'k' });
      visit(damage(link));
      const el = await reload(before);
      expect(textOf(part(el, 'message'))).to.contain('This link is broken');
      expect(heard(el, 'error').map(({ code }) => code)).to.deep.equal(['bad-link']);
      expect([el.game.seed, movesOf(el)]).to.deep.equal([before.game.seed, 'd']);
    });
  }
});
