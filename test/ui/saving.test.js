import { expect } from '@open-wc/testing';
import { mouse } from '../support/input.js';
import { OPEN } from './deals.js';
import {
  choose,
  eventually,
  expectMoves,
  heard,
  mount,
  mountAfter,
  mountWon,
  movesOf,
  part,
  pile,
  play,
  press,
  reload,
  replace,
  skipTime,
  spoken,
  textOf,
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

  it('comes back to a later game rather than the first deal, with the displaced one behind it', async () => {
    const before = await mountAfter('d', SAVED);
    await before.newGame({ seed: 9 });
    const el = await reload(before);
    expect(el.game.seed).to.equal('9');
    el.undo();
    expect([el.game.deal, movesOf(el)]).to.deep.equal([OPEN, 'd']);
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
    expect([spoken(first), spoken(second)]).to.deep.equal([
      `Drew seven of hearts.`,
      'ace of spades to the foundation. Turned up ace of diamonds.',
    ]);
    expect([first.stats.played, second.stats.played]).to.deep.equal([1, 1]);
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

  it('is shown and spoken, and stays on the table until it is closed', async () => {
    replace(Storage.prototype, 'setItem', () => {
      throw new DOMException('full');
    });
    const el = await mountAfter('d', SAVED);
    expect(spoken(el)).to.contain('can’t be saved');
    expect(textOf(part(await play(el, 'd'), 'message'))).to.contain('can’t be saved');
    await press(el, 'Close');
    expect(part(await play(el, 'd'), 'message')).not.to.exist;
  });
});
