import { expect } from '@open-wc/testing';
import { mouse } from '../support/input.js';
import { dealWith, EASY, EASY_TO_KINGS, EASY_WIN, gameAfter, OPEN } from './deals.js';
import {
  card,
  eventually,
  expectMoves,
  heard,
  mount,
  mountAfter,
  movesOf,
  nextTask,
  part,
  play,
  press,
  story,
} from './page.js';
import { expectTidyTable } from './table-view.js';

/** The three of clubs can go up, but a red two may still need it. */
const LOW_CARDS = dealWith(['AC', '2C', '3C', '4H', '9S', '9C', 'KH'], '7S');

/** Automatic moves come a task apart, so none is on its way after a few quiet ones. */
async function expectToRestAt(el, moves) {
  await expectMoves(el, moves);
  for (let count = 0; count < 5; count++) await nextTask();
  expect(movesOf(el)).to.equal(moves);
}

const expectWin = (el) => eventually(() => expect(el.game.status).to.equal('won'));

describe('auto-move', () => {
  const AFTER_A_DRAW = { off: 'd', finish: 'd', aces: 'd t1fC', safe: 'd t1fC t2fC' };

  for (const [mode, moves] of Object.entries(AFTER_A_DRAW)) {
    it(`"${mode}" makes "${moves}" of a draw`, async () => {
      const el = await mountAfter('d', { deal: LOW_CARDS, 'auto-move': mode });
      await expectToRestAt(el, moves);
      await expectTidyTable(el);
    });
  }

  for (const mode of ['finish', 'aces', 'safe']) {
    it(`"${mode}" plays the game out once no column hides a card`, async () => {
      const el = await mountAfter(EASY_TO_KINGS, { deal: EASY, 'auto-move': mode });
      await expectWin(el);
      expect(heard(el, 'move').filter(({ auto }) => auto)).to.have.length(4);
      expect(story(el).slice(-6)).to.deep.equal([...Array(5).fill('move'), 'win']);
    });
  }

  it('"finish" waits while a column hides a card', async () => {
    const moves = EASY_TO_KINGS.slice(0, -1);
    await expectToRestAt(await mountAfter(moves, { deal: EASY }), moves.join(' '));
  });

  it('"off" leaves the finish to a button, which appears when it will succeed', async () => {
    const el = await mountAfter(EASY_TO_KINGS.slice(0, -1), { deal: EASY, 'auto-move': 'off' });
    expect(part(el, 'button-finish')).not.to.exist;
    await play(el, EASY_TO_KINGS.at(-1));
    await expectToRestAt(el, EASY_TO_KINGS.join(' '));
    await press(el, 'Finish');
    await expectWin(el);
  });
});

describe('automatic moves', () => {
  const ACES = { deal: OPEN, 'auto-move': 'aces' };

  it('begin in a later task, and ask no beforemove', async () => {
    const el = await mountAfter('d', ACES);
    expect(movesOf(el)).to.equal('d');
    await expectMoves(el, 'd t4fS t4fD');
    expect(heard(el, 'move').map(({ auto }) => auto)).to.deep.equal([false, true, true]);
    expect(heard(el, 'beforemove')).to.have.length(1);
  });

  it('never follow a deal, a load or an undo', async () => {
    const el = await mount(ACES);
    await expectToRestAt(el, '');
    el.load(gameAfter({ deal: OPEN }, ['d', 'd']).toRecord());
    await expectToRestAt(el, 'd d');
    el.undo();
    await expectToRestAt(el, 'd');
  });

  it('undo and redo with the move that caused them', async () => {
    const el = await mountAfter('d', ACES);
    await expectMoves(el, 'd t4fS t4fD');
    await press(el, 'Undo');
    await expectToRestAt(el, '');
    expect(heard(el, 'undo')[0].moves).to.have.members(['d', 't4fS', 't4fD']);
    await press(el, 'Redo');
    await expectToRestAt(el, 'd t4fS t4fD');
  });

  it('are planned afresh after a call', async () => {
    const el = await mountAfter('d t4fS', ACES);
    await expectToRestAt(el, 'd t4fS t4fD');
    el.restart();
    el.playMove('d');
    el.restart();
    await expectToRestAt(el, '');
  });

  it('do not send back up a card that the player has brought down', async () => {
    const deal = dealWith(['AC', '2C', '3H', '4H', '9S', '9C', 'KH'], '7S 7C');
    const el = await mountAfter('d', { deal, 'auto-move': 'safe' });
    await expectMoves(el, 'd t1fC t2fC');
    await mouse.drag(card(el, '2C'), card(el, '3H'));
    await expectToRestAt(el, 'd t1fC t2fC fCt3');
    await play(el, 'd');
    await expectToRestAt(el, 'd t1fC t2fC fCt3 d');
  });

  it('wait through a pause', async () => {
    const el = await mountAfter(EASY_TO_KINGS, { deal: EASY });
    el.pause();
    await expectToRestAt(el, EASY_TO_KINGS.join(' '));
    el.resume();
    await expectWin(el);
  });

  it('stop when the element is removed', async () => {
    const el = await mountAfter(EASY_TO_KINGS, { deal: EASY });
    el.remove();
    await expectToRestAt(el, EASY_TO_KINGS.join(' '));
  });

  it('give way to a player who finishes by hand', async () => {
    const el = await mountAfter(EASY_WIN, { deal: EASY });
    await expectToRestAt(el, EASY_WIN.join(' '));
    expect(heard(el, 'win')).to.have.length(1);
  });
});
