// The collection's children, settings, profile and data.
import { expect } from '@open-wc/testing';
import { GAMES } from '../../../scripts/games.js';
import {
  click,
  collection,
  collectionOf,
  FAMILY,
  inTile,
  openCollection,
  playOnce,
  reload,
  show,
  winAt,
} from '../../hosts/collection-site.js';
import { part } from '../../hosts/screen.js';
import { plain, until } from '../../hosts/site.js';
import { skipDoubleClickTime } from '../../support/input.js';

const FIXTURE = await (await fetch('/test/data/collection-v1.json')).json();
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const titles = (el) => [...el.shadowRoot.querySelectorAll('.title')].map((node) => node.textContent);
const stored = () => Object.keys(localStorage).sort();
const codeOf = (promise) =>
  promise.then(
    () => 'accepted',
    ({ code }) => code,
  );
const exported = async (el) => plain(await el.exportData());
const earned = (site) => site.heard('achievement', 'solitaire').map(({ id }) => id);

describe('the games of a collection', () => {
  it('are the built-in ones, unless it has children', async () => {
    expect(titles((await openCollection()).el)).to.eql(Object.values(GAMES));
    const children = '<spider-game suits="2" theme="light"></spider-game><klondike-game></klondike-game>';
    const { el } = await openCollection(collection('theme="dark" storage-key="k" game="spider"', children));
    expect(el.current.settings).to.include({ suits: 2, theme: 'light' });
    expect((await show(el, 'klondike')).settings.theme).to.equal('dark');
    expect(el.current.storageKey).to.equal('k');
    el.current.remove();
    await until(() => el.game === null);
    await el.updateComplete;
    expect(titles(el)).to.eql(['Spider']);
  });

  it('go to the daily that was picked once the page removes defer, and never ahead of their own date', async () => {
    const golf = '<golf-game defer time-zone="Pacific/Pago_Pago"></golf-game>';
    const { el } = await openCollection(collection('time-zone="Pacific/Kiritimati" daily-mode="deal"', golf));
    await click(el, inTile(el, 'golf', 'button-daily'));
    el.current.removeAttribute('defer');
    await until(() => el.current.game && el.current.toRecord().day);
    expect(el.current.toRecord().day).to.equal(el.current.daily.today);
  });

  it('open as the game attribute says, whatever another collection of the page showed', async () => {
    const { site, el } = await openCollection();
    await show(el, 'spider');
    expect((await reload(site)).game).to.equal('spider');
    site.document.body.innerHTML = collection('storage-key="k" game="golf"');
    expect((await collectionOf(site)).game).to.equal('golf');
  });

  it('have one Games button in a copy of the markup', async () => {
    const { site, el } = await openCollection(collection('game="golf"'));
    el.replaceWith(el.cloneNode(true));
    expect((await collectionOf(site)).querySelectorAll('solitaire-home-button')).to.have.length(1);
  });

  it('report a name that is not theirs', async () => {
    const { site, el } = await openCollection(collection('game="chess"'));
    expect([el.game, site.heard('error', 'solitaire')[0].code]).to.eql([null, 'bad-option']);
  });

  it('include a game of the kit, which is defined later', async () => {
    const { site, el } = await openCollection(
      collection('storage-key="k"', '<golf-game></golf-game><forty-thieves-game></forty-thieves-game>'),
    );
    expect(titles(el)).to.eql(['Golf', 'Forty Thieves']);
    el.game = 'forty-thieves';
    await site.addScript('/test/hosts/kit-game.script.js');
    await el.updateComplete;
    el.current.setSettings({ tableColor: 'plum' });
    el.current.playMove('st1');
    await el.updateComplete;
    expect((await show(el, 'golf')).settings.tableColor).to.equal('plum');
    expect(plain(await el.profile()).games['forty-thieves']).to.eql({ played: 1, won: 0 });
    expect(Object.keys((await exported(el)).games)).to.eql(['forty-thieves', 'golf']);
  });
});

describe('the settings of a collection', () => {
  const SHARED = { cardBack: 'fans', sound: true, speed: 'fast', stockRow: 'bottom', showTime: false };

  it('hold in every game and after a reload, but rules stay with their game', async () => {
    const { site, el } = await openCollection();
    (await show(el, 'klondike')).setSettings({ ...SHARED, passes: 2, autoMove: 'off' });
    expect((await show(el, 'spider')).settings).to.include({ ...SHARED, autoMove: 'finish' });
    expect((await show(el, 'pyramid')).settings).to.include({ sound: true, passes: 3 });
    await show(el, null);
    const again = await reload(site);
    expect(part(again, 'table').dataset.back).to.equal('fans');
    expect((await show(again, 'freecell')).settings).to.include({ ...SHARED, autoMove: 'safe' });
  });

  it('reach a second collection with the same key', async () => {
    const { site, el } = await openCollection(
      collection('storage-key="k"') + collection('storage-key="k" game="golf"'),
    );
    (await show(el, 'spider')).setSettings({ theme: 'dark' });
    await until(
      () => site.document.querySelectorAll('solitaire-collection')[1].current.settings.theme === 'dark',
    );
  });
});

describe('the profile', () => {
  it('has the games that were stored before the collection came', async () => {
    for (const { storage } of Object.values(FAMILY)) Object.assign(localStorage, storage);
    const { site, el } = await openCollection();
    const profile = plain(await el.profile());
    expect(profile).to.include({ won: 5, streak: 0 });
    expect(profile.achievements).to.include('first-win');
    expect(earned(site)).to.eql([]);
    expect(inTile(el, 'golf', 'badge')).to.exist;
    expect((await exported(el)).games.golf.tables).to.eql(FAMILY.golf.exported.tables);
  });

  it('announces an achievement once, and keeps it when the statistics are reset', async () => {
    const { site, el } = await openCollection();
    el.addEventListener('golf-move', () => el.profile());
    el.addEventListener('solitaire-save', () => el.exportData());
    await winAt(el, 'golf');
    expect(earned(site)).to.include.members(['first-win', 'unaided']);
    expect(part(el, 'achievement').textContent).to.contain('First win');
    await winAt(el, 'tripeaks');
    expect(new Set(earned(site)).size).to.equal(earned(site).length);
    for (const game of el.children) game.resetStats();
    const profile = plain(await (await reload(site)).profile());
    expect(profile.won).to.equal(0);
    expect(profile.achievements).to.include.members(['first-win', 'unaided']);
  });

  it('counts a daily challenge of any game in one streak', async () => {
    const { site, el } = await openCollection(collection('storage-key="k" style="height: 100vh"'));
    const levels = Object.keys(GAMES).map((name) => inTile(el, name, 'button-daily').textContent);
    expect(new Set(levels).size).to.equal(4);
    await click(el, inTile(el, 'golf', 'button-daily'));
    const golf = el.current;
    expect(golf.toRecord().maxMoves).to.be.above(0);
    while (!site.heard('achievement', 'solitaire').length) {
      const hint = await golf.hint();
      if (hint) golf.playMove(hint.move);
      await el.updateComplete;
    }
    expect(plain(await el.profile())).to.include({ played: 0, streak: 1, bestStreak: 1 });
    await show(el, null);
    expect(inTile(el, 'golf', 'button-daily').ariaLabel).to.contain('Completed');
    expect(inTile(el, 'spider', 'button-daily').ariaLabel).not.to.contain('Completed');
    expect(part(el, 'button-calendar').textContent).to.contain('1-day streak');
    await show(el, 'golf');
    el.storageKey = 'another user';
    await el.updateComplete;
    expect(plain(golf.strings)).to.eql({});
  });

  it('has no accessibility violations on any screen', async () => {
    const { site, el } = await openCollection(collection('storage-key="k" style="height: 100vh"'));
    await el.importData(FIXTURE.exported);
    await site.addScript('/node_modules/axe-core/axe.min.js');
    const screens = [
      () => show(el, 'golf'),
      () => show(el, null),
      () => el.showDialog('calendar'),
      () => el.showDialog('profile'),
      () => click(el, el.shadowRoot.querySelector('#tab-achievements')),
    ];
    for (const open of screens) {
      await skipDoubleClickTime();
      await open();
      await el.updateComplete;
      el.shadowRoot.getAnimations().forEach((animation) => animation.finish());
      const options = {
        runOnly: site.window.Array.from(WCAG_22_AA),
        resultTypes: ['violations'],
        preload: false,
      };
      const { violations } = await site.window.axe.run(el, options);
      expect([...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`))]).to.eql([]);
    }
  });
});

describe('the data of a collection', () => {
  async function device(play) {
    const { el } = await openCollection(collection());
    await play?.(el);
    return el;
  }

  it('opens as version 1 wrote it', async () => {
    const imported = await device((el) => el.importData(JSON.stringify(FIXTURE.exported)));
    Object.assign(localStorage, FIXTURE.storage);
    for (const el of [imported, (await openCollection()).el]) {
      expect(plain(await el.profile())).to.deep.include(FIXTURE.profile);
      const spider = await show(el, 'spider');
      expect([spider.game.moveCount, spider.settings.tableColor]).to.eql([1, 'plum']);
    }
  });

  it('merges the same in any order, and again', async () => {
    const first = await exported(
      await device(async (el) => {
        await winAt(el, 'golf');
        el.current.setSettings({ theme: 'dark' });
      }),
    );
    const second = await exported(
      await device(async (el) => (await playOnce(el, 'spider')).setSettings({ theme: 'light' })),
    );
    const merged = (...all) =>
      device(async (el) => {
        for (const data of all) await el.importData(data);
      });
    const el = await merged(first, second);
    expect(await exported(await merged(second, first, second))).to.eql(await exported(el));
    expect(plain(await el.profile())).to.include({ played: 2, won: 1 });
    expect((await show(el, 'golf')).settings.theme).to.equal('light');
  });

  it('takes the export of one game, and keeps the games that it does not show', async () => {
    const { el } = await openCollection(collection('storage-key="k"', '<klondike-game></klondike-game>'));
    await el.importData(FAMILY.golf.exported);
    expect((await exported(el)).games.golf.results).to.eql(FAMILY.golf.exported.results);
  });

  it('refuses bad data, and takes no part of it', async () => {
    const { el } = await openCollection();
    const good = FIXTURE.exported;
    const withGame = (name, data) => ({ ...good, games: { ...good.games, [name]: data } });
    const codes = [];
    for (const data of [
      '{',
      { ...good, version: 2 },
      { ...good, achievements: 'all' },
      withGame('chess', good.games.golf),
      withGame('tripeaks', { ...FAMILY.tripeaks.exported, tables: [{}] }),
      withGame('tripeaks', { ...FAMILY.tripeaks.exported, more: 'x'.repeat(2_000_000) }),
      ' '.repeat(12_000_001),
    ])
      codes.push(await codeOf(el.importData(data)));
    expect(codes).to.eql([...Array(5).fill('bad-data'), 'too-large', 'too-large']);
    expect(stored()).to.eql([]);
  });

  it('stays with its user when the key changes right after a call', async () => {
    const { el } = await openCollection(collection('storage-key="other"'));
    await playOnce(el, 'golf');
    await el.exportData();
    const ofOther = stored();
    const outcomes = [];
    for (const call of [
      () => el.exportData(),
      () => el.importData(FIXTURE.exported),
      () => el.clearStorage(),
    ]) {
      el.storageKey = 'k';
      await playOnce(el, 'spider');
      const outcome = codeOf(call());
      el.storageKey = 'other';
      outcomes.push(await outcome);
    }
    expect(outcomes).to.eql(['mismatch', 'mismatch', 'accepted']);
    expect(stored()).to.eql(ofOther);
  });

  it('is not written again by an export while another tab is erasing it', async () => {
    const { el } = await openCollection();
    await el.importData(FIXTURE.exported);
    for (const name of stored()) if (name.startsWith('solitaire-collection:')) localStorage.removeItem(name);
    const halfErased = stored();
    await Promise.all([el.exportData(), el.profile()]);
    expect(stored()).to.eql(halfErased);
  });

  it('has no game in progress after the player has erased everything', async () => {
    const { el } = await openCollection(collection('storage-key="k" style="height: 100vh"'));
    await playOnce(el, 'spider');
    el.showDialog('profile');
    await el.updateComplete;
    for (const label of ['Erase everything', 'Erase']) {
      [...el.shadowRoot.querySelectorAll('button')]
        .findLast((node) => node.textContent.trim() === label)
        .click();
      await el.updateComplete;
    }
    await until(() => !inTile(el, 'spider', 'badge'));
    expect((await show(el, 'spider')).game.moveCount).to.equal(0);
    expect(stored()).to.eql([]);
  });

  it('is stored after consent, stays out of another key, and is erased', async () => {
    const { el } = await openCollection(collection());
    await winAt(el, 'golf');
    el.current.setSettings({ theme: 'dark' });
    await el.updateComplete;
    expect(stored()).to.eql([]);
    el.storageKey = 'first';
    await el.updateComplete;
    expect(stored()).to.include('solitaire-collection:first:achievement.unaided');
    el.storageKey = 'second';
    expect(plain(await el.profile())).to.deep.include({ played: 0, achievements: [] });
    expect(stored().filter((name) => name.includes(':second:'))).to.eql([]);
    el.storageKey = 'first';
    await el.updateComplete;
    el.storageKey = null;
    await el.clearStorage();
    await show(el, null);
    expect(stored()).to.eql([]);
    expect(plain(await el.profile())).to.deep.include({ played: 0, achievements: [] });
  });
});
