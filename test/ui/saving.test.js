import { expect } from '@open-wc/testing';
import { mouse } from '../support/input.js';
import { EASY, EASY_WIN, OPEN } from './deals.js';
import {
  choose,
  eventually,
  expectMoves,
  heard,
  mount,
  mountAfter,
  mountWon,
  movesOf,
  pile,
  play,
  reload,
  replace,
  skipTime,
} from './page.js';
import { expectTidyTable } from './table-view.js';

const SAVED = { deal: OPEN, 'storage-key': 'k' };

const errorCodes = (el) => heard(el, 'error').map(({ code }) => code);

describe('without storage-key', () => {
  it('storage is neither written nor read', async () => {
    const calls = [];
    for (const name of ['getItem', 'setItem']) replace(Storage.prototype, name, () => calls.push(name));
    const el = await mountWon();
    await choose(el, { theme: 'dark' });
    const again = await reload(el);
    expect(calls).to.be.empty;
    expect([movesOf(again), again.stats.played, again.settings.theme]).to.deep.equal(['', 0, 'felt']);
  });
});

describe('a reload', () => {
  it('comes back to the same game, with its undo history, clock and settings', async () => {
    const before = await mountAfter('t4fS', SAVED);
    await choose(before, { theme: 'dark' });
    skipTime(65_000);
    await play(before, 'd');
    const el = await reload(before);
    expect(heard(el, 'start')).to.have.length(1);
    expect(heard(el, 'start')[0]).to.include({ reason: 'resume', id: before.toRecord().id, moveCount: 2 });
    expect(el.elapsedMs).to.be.within(65_000, 85_000);
    expect([el.settings.theme, el.stats.played]).to.deep.equal(['dark', 1]);
    await expectTidyTable(el);
    el.undo();
    expect(movesOf(el)).to.equal('t4fS');
  });

  it('finds every move already stored, under its own prefix, as a killed tab would', async () => {
    const before = await mount(SAVED);
    before.playMove('t4fS');
    const stored = { ...localStorage };
    for (const key in stored) expect(key).to.match(/^klondike:k:/);
    (await reload(before)).remove();
    localStorage.clear();
    Object.assign(localStorage, stored);
    expect(movesOf(await mount(SAVED))).to.equal('t4fS');
  });

  it('comes back to a later game rather than the first deal, with the displaced one behind it', async () => {
    const before = await mountAfter('d', SAVED);
    await before.newGame({ seed: 9 });
    const el = await reload(before);
    expect(el.game.seed).to.equal('9');
    el.undo();
    expect([el.game.deal, movesOf(el)]).to.deep.equal([OPEN, 'd']);
  });

  it('undoes automatic moves with their cause, as before it', async () => {
    const before = await mountAfter('d', { ...SAVED, 'auto-move': 'aces' });
    await expectMoves(before, 'd t4fS t4fD');
    const el = await reload(before);
    el.undo();
    expect(movesOf(el)).to.equal('');
  });

  it('does not announce or count a win again', async () => {
    const el = await reload(await mountWon({ 'storage-key': 'k' }));
    expect(heard(el, 'win')).to.be.empty;
    expect(el.stats).to.include({ played: 1, won: 1 });
  });

  it('keeps the rules that the player chose', async () => {
    const before = await mount(SAVED);
    await choose(before, { draw: 3 });
    const el = await reload(await play(before, 'd'));
    expect([el.game.rules.draw, el.settings.draw, movesOf(el)]).to.deep.equal([3, 3, 'd']);
  });

  it('deals afresh when the page’s rules have changed, with the stored game an undo away', async () => {
    const el = await reload(await mountAfter('t4fS', SAVED), { draw: 3 });
    expect([el.game.rules.draw, movesOf(el)]).to.deep.equal([3, '']);
    el.undo();
    expect([el.game.rules.draw, movesOf(el)]).to.deep.equal([1, 't4fS']);
  });

  it('drops a choice whose attribute the page has changed', async () => {
    const before = await mount(SAVED);
    await choose(before, { theme: 'dark', tap: 'select' });
    expect((await reload(before, { theme: 'light' })).settings).to.include({ theme: 'light', tap: 'select' });
  });

  it('knows nothing of another key', async () => {
    const el = await reload(await mountAfter('d', SAVED), { 'storage-key': 'other' });
    expect([movesOf(el), el.stats.played]).to.deep.equal(['', 0]);
  });
});

describe('two elements on one key', () => {
  it('the idle one adopts each move, and can go on from it', async () => {
    const [first, second] = [await mount(SAVED), await mount(SAVED)];
    await play(second, 't4fS');
    await expectMoves(first, 't4fS');
    await mouse.click(pile(first, 's'));
    await expectMoves(second, 't4fS d');
    await expectTidyTable(second);
    expect([first.stats.played, second.stats.played]).to.deep.equal([1, 1]);
  });

  it('a win is heard from one of them and counted once', async () => {
    const other = await mount({ ...SAVED, deal: EASY });
    const winner = await mountWon({ 'storage-key': 'k' });
    await expectMoves(other, EASY_WIN.join(' '));
    expect([heard(winner, 'win').length, heard(other, 'win').length]).to.deep.equal([1, 0]);
    expect(other.stats).to.include({ played: 1, won: 1 });
  });

  it('each keeps its own game when their deals differ, and they share statistics and settings', async () => {
    const first = await mountAfter('t4fS', SAVED);
    const second = await mount({ seed: 1, 'storage-key': 'k' });
    await play(second, 'd');
    await choose(second, { theme: 'dark' });
    await eventually(() => expect([first.settings.theme, first.stats.played]).to.deep.equal(['dark', 2]));
    expect(movesOf(await reload(first))).to.equal('t4fS');
    expect(movesOf(await reload(second))).to.equal('d');
  });
});

describe('trouble with storage', () => {
  const DAMAGE = {
    'cut short': (text) => text.slice(0, -9),
    'from a newer release': (text) => JSON.stringify({ ...JSON.parse(text), version: 99 }),
  };

  for (const [name, damage] of Object.entries(DAMAGE)) {
    it(`a game that is ${name} is set aside and reported, and costs no statistics`, async () => {
      const before = await mountWon({ 'storage-key': 'k' });
      before.remove();
      const damaged = damage(localStorage.getItem('klondike:k:game'));
      localStorage.setItem('klondike:k:game', damaged);

      const el = await reload(before);
      expect([errorCodes(el), movesOf(el), el.stats.won]).to.deep.equal([['bad-storage'], '', 1]);
      expect(movesOf(await reload(await play(el, 'd')))).to.equal('d');
      expect(Object.values(localStorage)).to.include(damaged);
    });
  }

  for (const [name, methods] of Object.entries({ full: ['setItem'], forbidden: ['getItem', 'setItem'] })) {
    it(`storage that is ${name} means one error and a game that still plays`, async () => {
      for (const method of methods) {
        replace(Storage.prototype, method, () => {
          throw new DOMException(name);
        });
      }
      const el = await mountWon({ 'storage-key': 'k' });
      expect(errorCodes(el)).to.deep.equal(['storage-refused']);
      expect(el.stats.won).to.equal(1);
    });
  }
});
