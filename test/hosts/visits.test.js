import { expect } from '@open-wc/testing';
import { mouse } from '../support/input.js';
import { part } from './screen.js';
import {
  expectPlayable,
  expectTrueTable,
  FIRST_MOVE,
  openSite,
  plain,
  play,
  sharedUrl,
  tag,
  until,
  visit,
  win,
} from './site.js';

const STORED = tag('seed="1" storage-key="visits"');

const movesOf = ({ element }) => element.game.moves.join(' ');
const reasonsOf = (site) => site.heard('start').map(({ reason }) => reason);

describe('a reload', () => {
  it('brings back the game, its clock, and the way back and forth', async () => {
    const site = await openSite(STORED);
    await play(site.element, FIRST_MOVE);
    await play(site.element, 'd');
    await mouse.click(part(site.element, 'button-undo'));
    await until(() => site.element.canRedo);
    // Time that passes after the last move is saved only as the page goes.
    const saved = site.element.elapsedMs;
    await until(() => site.element.elapsedMs > saved + 700);
    const { elapsedMs, ...record } = plain(site.element.toRecord());

    await site.reload();
    expect(site.heard('start')[0].elapsedMs).to.be.at.least(elapsedMs);
    expect(plain(site.element.toRecord())).to.deep.include(record);
    expect(reasonsOf(site)).to.eql(['resume']);
    expect(site.element.redo()).to.equal(true);
    await expectPlayable(site.element);
  });

  it('does not announce or count a win again', async () => {
    const site = await openSite(STORED);
    await win(site.element);
    await site.reload();
    expect(site.element.game.status).to.equal('won');
    expect([site.heard('win').length, site.element.stats.won]).to.eql([0, 1]);
  });

  it('starts afresh without a storage key, as nothing was stored', async () => {
    const site = await openSite();
    await play(site.element, 'd');
    await site.reload();
    expect([movesOf(site), localStorage.length]).to.eql(['', 0]);
  });
});

describe('two pages on one storage key', () => {
  async function openBoth() {
    const first = await openSite(STORED);
    const second = await visit(first.window.location.href);
    await second.element.updateComplete;
    return [first, second];
  }

  it("follow each other's moves", async () => {
    const [first, second] = await openBoth();
    await play(second.element, FIRST_MOVE);
    await until(() => movesOf(first) === FIRST_MOVE);
    first.element.playMove('d');
    await until(() => movesOf(second) === `${FIRST_MOVE} d`);
    for (const { element } of [first, second]) {
      await expectTrueTable(element);
      expect(element.stats.played).to.equal(1);
    }
  });

  it('announce and count a win once between them', async () => {
    const sites = await openBoth();
    await win(sites[0].element);
    await until(() => sites[1].element.game.status === 'won' && sites[1].element.stats.won);
    expect(sites.map((site) => site.heard('win').length)).to.eql([1, 0]);
    expect(sites.map(({ element }) => element.stats.won)).to.eql([1, 1]);
  });

  it('come to agree when both move at the same moment', async () => {
    const [first, second] = await openBoth();
    first.element.playMove('d');
    second.element.playMove(FIRST_MOVE);
    await until(() => movesOf(first) === movesOf(second));
    const agreed = movesOf(first);
    await first.reload();
    expect(agreed).to.include(FIRST_MOVE).and.equal(movesOf(first));
  });

  it('lose no move when the one that was left behind is closed last', async () => {
    const [first, second] = await openBoth();
    first.element.playMove('d');
    await until(() => movesOf(second) === 'd');
    second.element.playMove(FIRST_MOVE);
    first.frame.remove();
    await second.reload();
    expect(movesOf(second)).to.equal(`d ${FIRST_MOVE}`);
  });
});

describe('a shared link', () => {
  const SHARING = tag('seed="1" url-param="deal" storage-key="visits"');

  async function linkTo(options) {
    const { element, window } = await openSite(SHARING);
    window.history.replaceState(null, '', '?from=post#comments');
    await element.newGame(options);
    const url = await sharedUrl(window, element);
    const sent = plain(element.game.toRecord());
    element.remove();
    localStorage.clear();
    return { url, sent };
  }

  it("deals a friend the same cards under the same rules, without the sender's query and fragment", async () => {
    const { url, sent } = await linkTo({ seed: 'Größe & 50% #1+', draw: 3, scoring: 'vegas' });
    expect(url).to.match(/page\.html\?deal=[^&#]+$/);
    const friend = await visit(url);
    await expectPlayable(friend.element);
    expect(plain(friend.element.game.undo().toRecord())).to.eql(sent);
    expect(reasonsOf(friend)).to.eql(['link']);
  });

  it('is dealt once: a reload carries on from there', async () => {
    const friend = await visit((await linkTo({ seed: 42 })).url);
    await expectPlayable(friend.element);
    await friend.reload();
    expect([friend.element.game.seed, movesOf(friend), reasonsOf(friend)]).to.eql(['42', 'd', ['resume']]);
  });

  it("that was cut short is reported, and the page's own game is dealt", async () => {
    const friend = await visit((await linkTo({ seed: 42 })).url.slice(0, -2));
    await expectPlayable(friend.element, FIRST_MOVE);
    expect(friend.heard('error').map(({ code }) => code)).to.eql(['bad-link']);
  });
});
