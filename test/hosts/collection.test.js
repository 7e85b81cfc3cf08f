// Moving about the collection. What it stores is tested in test/ui/family, which runs in one engine.
import { expect } from '@open-wc/testing';
import { openUrl, serve, serveWeb } from '../support/host-page.js';
import { keys, mouse, pointOn, skipDoubleClickTime } from '../support/input.js';
import {
  click,
  collection,
  HEAD,
  homeButton,
  inTile,
  openCollection,
  playOnce,
  reload,
  show,
} from './collection-site.js';
import { part } from './screen.js';
import { plain, script, until } from './site.js';

const FULL = 'storage-key="k" url-param="deal" style="height: 100vh"';
const switches = (site) => site.heard('switch', 'solitaire').map(({ game }) => game);

async function openWeb({ refused = null } = {}) {
  const web = await serveWeb();
  await web.refuse(refused);
  const scripts = script(`${web.folder}/solitaire-collection.js`, 'type="module"');
  return { web, ...(await openCollection(collection(FULL), { scripts })) };
}

describe('<solitaire-collection>', () => {
  it('goes to a game and back in one tap each, ends no game, and stops the hidden clock', async () => {
    const { site, el } = await openCollection(collection(FULL));
    expect([el.game, el.current, site.heard('start', 'spider')]).to.eql([null, null, []]);
    await click(el, inTile(el, 'spider', 'button-game'));
    expect(el.getAttribute('game')).to.equal('spider');
    const spider = await playOnce(el, 'spider');
    await skipDoubleClickTime();
    await click(el, homeButton(el));
    expect(inTile(el, 'spider', 'badge').textContent).to.equal('In progress');
    expect(inTile(el, 'golf', 'badge')).to.equal(null);
    let before;
    await until(() => before === (before = spider.elapsedMs));
    expect((await show(el, 'spider')).game.moveCount).to.equal(1);
    expect(switches(site)).to.eql(['spider', null, 'spider']);
  });

  it('is used by keys, and keeps the focus', async () => {
    const { site, el } = await openCollection(collection(FULL));
    site.window.focus();
    await click(el, part(el, 'button-calendar'));
    await keys.press('Escape');
    await until(() => el.shadowRoot.activeElement === part(el, 'button-calendar'));
    await keys.press('Tab', 'Tab', 'Enter');
    await until(() => el.current?.shadowRoot.activeElement);
    await keys.press('d');
    expect(plain(el.current.game.moves)).to.eql(['d']);
    homeButton(el).focus();
    await keys.press('Enter');
    await until(() => el.game === null && el.shadowRoot.activeElement);
    expect(el.shadowRoot.activeElement).to.equal(inTile(el, 'klondike', 'button-game'));
  });

  it('keeps the second click of a double click from the game', async () => {
    const { el } = await openCollection(collection(FULL));
    const presses = [];
    el.querySelector('golf-game').addEventListener('pointerdown', (event) => presses.push(event));
    const point = pointOn(inTile(el, 'golf', 'button-game'));
    await mouse.click(point);
    await until(() => el.current?.game);
    await mouse.click(point);
    expect(presses).to.eql([]);
  });

  it('opens the game of a share link, and returns to the last screen after a reload', async () => {
    const first = await openCollection(collection(FULL));
    const link = new URL((await show(first.el, 'golf')).toLink());
    const url = await serve(
      'page.html',
      `<!doctype html>${HEAD}${script('/dist/solitaire.min.js')}${collection(FULL)}`,
    );
    const frame = await openUrl(url + link.search);
    const opened = async () => {
      const el = frame.contentDocument.querySelector('solitaire-collection');
      await el.updateComplete;
      return el;
    };
    expect((await opened()).current.game.deal).to.equal(first.el.current.game.deal);
    await playOnce(await opened(), 'pyramid');
    await new Promise((resolve) => {
      frame.addEventListener('load', resolve, { once: true });
      frame.contentWindow.location.reload();
    });
    const el = await opened();
    expect([el.game, el.current.game.moveCount]).to.eql(['pyramid', 1]);
  });

  it('loads from dist/web only the games that are opened or have been played', async () => {
    const { web, site, el } = await openWeb();
    expect(await web.requested()).to.have.members(['solitaire-collection', 'common']);
    await playOnce(el, 'spider');
    await show(el, null);
    expect(inTile(await reload(site), 'spider', 'badge').textContent).to.equal('In progress');
    expect((await web.requested()).filter((name) => name.endsWith('-game'))).to.satisfy((names) =>
      names.every((name) => name === 'spider-game'),
    );
  });

  it('says when a game does not load, and loads it at the next tap', async () => {
    const { web, site, el } = await openWeb({ refused: 'golf' });
    await click(el, inTile(el, 'golf', 'button-game'));
    expect(part(el, 'message').textContent).to.contain('didn’t load');
    expect([el.game, site.heard('error', 'solitaire')[0].code]).to.eql([null, 'load-failed']);
    await web.refuse(null);
    await skipDoubleClickTime();
    await click(el, inTile(el, 'golf', 'button-game'));
    expect(el.current.game.status).to.equal('playing');
  });
});
