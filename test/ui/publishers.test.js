import { expect } from '@open-wc/testing';
import { decodeLink, encodeLink } from '../../src/entries/klondike/index.js';
import { mouse } from '../support/input.js';
import {
  change,
  create,
  dealName,
  dialog,
  eventually,
  heard,
  isShown,
  mount,
  mountAfter,
  mountLost,
  mountWon,
  nextTask,
  open,
  part,
  parts,
  pile,
  play,
  press,
  replace,
  textOf,
} from './page.js';
import { expectTidyTable } from './table-view.js';

const isDealing = (el) => el.matches(':state(dealing)');

describe('defer', () => {
  it('shows an empty table until the page has its deal, under its own name', async () => {
    const el = await mount({ defer: '', 'deal-name': '<b>Friday</b>' });
    expect([el.game, parts(el, 'card').length, isDealing(el), part(el, 'message')]).to.eql([
      null,
      0,
      true,
      undefined,
    ]);
    await change(el, { seed: 'x', defer: null });
    await expectTidyTable(el);
    expect([dealName(el), isDealing(el)]).to.eql(['<b>Friday</b>', false]);
    await change(await play(el, 'd'), { defer: '' });
    expect(parts(el, 'card').length).to.equal(0);
    await el.newGame({ seed: 2 });
    await expectTidyTable(el);
    expect(dealName(el)).to.equal('Deal 2');
  });
});

describe('klondike-beforestart', () => {
  it('holds the next game for an ad, with the win sheet out of the way', async () => {
    const el = await mountWon();
    let endAd, event;
    el.addEventListener('klondike-beforestart', (heard) => {
      event = heard;
      event.waitUntil(new Promise((resolve) => (endAd = resolve)));
    });
    await press(el, 'New game');
    expect([isDealing(el), el.game.status, dialog(el)]).to.eql([true, 'won', undefined]);
    expect(() => event.waitUntil(Promise.resolve())).to.throw('during the event');
    endAd();
    await eventually(() => expect([isDealing(el), el.game.moveCount]).to.eql([false, 0]));
    expect(heard(el, 'start').at(-1).previous.status).to.equal('won');
  });

  it("is not sent for the page's own calls", async () => {
    const el = await mountAfter('d');
    el.restart();
    await el.newGame();
    expect(heard(el, 'beforestart')).to.eql([]);
  });
});

describe('klondike-save', () => {
  it('comes once for a task of many changes, and again for a change that a listener makes', async () => {
    const el = await mount({ seed: 1 });
    const seen = [];
    el.addEventListener('klondike-save', () => {
      seen.push(el.exportData().tables[0].round.moveCount);
      if (seen.length === 1) el.playMove('d');
    });
    await play(el, 'd d d');
    expect(seen).to.eql([3]);
    await eventually(() => expect(seen).to.eql([3, 4]));
  });

  it('lets two elements follow each other, and comes to rest', async () => {
    const [a, b] = [await mount({ seed: 1 }), await mount({ seed: 1 })];
    a.addEventListener('klondike-save', () => b.importData(a.exportData()));
    b.addEventListener('klondike-save', () => a.importData(b.exportData()));
    await play(a, 'd d');
    await eventually(() => expect(b.game.moveCount).to.equal(2));
    for (let count = 0; count < 5; count++) await nextTask();
    expect([heard(a, 'save').length, heard(b, 'save').length]).to.eql([1, 1]);
    await expectTidyTable(b);
  });
});

it('imported data works before the first update, and its texts stay text', async () => {
  const seed = '<img src=x onerror=alert(1)>';
  const source = await mount({ seed: 1 });
  await source.newGame({ seed });
  const el = create({ seed: 1, 'storage-key': 'k' });
  el.importData((await play(source, 'd')).exportData());
  source.replaceWith(el);
  await el.updateComplete;
  expect([dealName(el), el.shadowRoot.querySelector('img')]).to.eql([`Deal ${seed}`, null]);
  el.removeAttribute('storage-key');
  el.clearStorage();
  await el.updateComplete;
  expect([localStorage.length, sessionStorage.length]).to.eql([0, 0]);
});

describe('klondike-share', () => {
  async function sharedWith(listener, canShare = true) {
    let shared;
    replace(navigator, 'share', async (data) => void (shared = data));
    replace(navigator, 'canShare', () => canShare);
    const el = await mount({ seed: 42, 'url-param': 'deal' });
    el.addEventListener('klondike-share', listener);
    await press(el, 'Share');
    el.remove();
    return shared;
  }

  it('lets the page change what is shared, add a picture where one can go, or share by itself', async () => {
    const files = [new File([''], 'result.png')];
    const shareData = { text: 'Ours', url: 'https://example.com/', files };
    const change = (event) => Object.assign(event.shareData, shareData);
    expect(await sharedWith(change)).to.eql(shareData);
    expect(await sharedWith(change, false)).to.have.keys('text', 'url');
    expect(await sharedWith((event) => event.preventDefault())).to.equal(undefined);
  });
});

it('toLink() gives the address that Share does, which the engine reads and writes', async () => {
  const el = await mount({ seed: 42, draw: 3, day: '2025-03-10', 'url-param': 'deal' });
  const { seed, deal, rules } = el.game;
  const link = encodeLink(el.game, { day: '2025-03-10' });
  expect(new URL(el.toLink()).searchParams.get('deal')).to.equal(link);
  expect(decodeLink(el.toLink())).to.eql({ seed, deal, rules, day: '2025-03-10' });
  await change(el, { 'url-param': null });
  expect(el.toLink()).to.equal(link);
  expect(() => decodeLink(link.slice(0, -1)))
    .to.throw('cut short')
    .with.property('code', 'bad-link');
});

it('klondike-dialog names each dialog once, as it opens', async () => {
  const el = await mountLost();
  for (const name of ['stats', 'stats', 'tutorial']) await open(el, name);
  expect(heard(el, 'dialog').map(({ name }) => name)).to.eql(['lose', 'stats', 'tutorial']);
});

describe("the page's own things", () => {
  it('stand in the toolbar, also one that has no other button, and under the result of a win', async () => {
    const el = await mountWon({ ui: 'dialogs' }, { content: '<p slot="win-extra">Subscribe</p>' });
    expect([isShown(el.firstChild), textOf(dialog(el).querySelector('h2')), part(el, 'toolbar')]).to.eql([
      true,
      'You won!',
      undefined,
    ]);
    let clicks = 0;
    const button = el.appendChild(
      Object.assign(document.createElement('button'), { slot: 'toolbar', textContent: 'More games' }),
    );
    button.onclick = () => clicks++;
    await eventually(() => expect(button.assignedSlot.parentNode === part(el, 'toolbar')).to.be.true);
    await mouse.click(button);
    expect([clicks, button.offsetHeight >= 44]).to.eql([1, true]);
  });

  it('include the colour of the piles', async () => {
    const el = await mount({ style: '--klondike-pile-color: rgb(1, 200, 3)' });
    const { color, borderTopColor } = getComputedStyle(pile(el, 'fH'));
    expect([color, borderTopColor]).to.eql(['rgb(1, 200, 3)', 'rgb(1, 200, 3)']);
  });
});
