import { expect } from '@open-wc/testing';
import { EASY, EASY_TO_KINGS, OPEN } from './deals.js';
import { eventually, expectMoves, heard, mountAfter, movesOf, nextTask, part, play, press } from './page.js';
import { expectTidyTable } from './table-view.js';

/** Automatic moves come a task apart, so none is on its way after a few quiet ones. */
async function expectToRestAt(el, moves) {
  await expectMoves(el, moves);
  for (let count = 0; count < 5; count++) await nextTask();
  expect(movesOf(el)).to.equal(moves);
}

const expectWin = (el) => eventually(() => expect(el.game.status).to.equal('won'));

describe('auto-move', () => {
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
  it('begin in a later task, and ask no beforemove', async () => {
    const el = await mountAfter('d', { deal: OPEN, 'auto-move': 'aces' });
    expect(movesOf(el)).to.equal('d');
    await expectMoves(el, 'd t4fS t4fD');
    expect(heard(el, 'move').map(({ auto }) => auto)).to.deep.equal([false, true, true]);
    expect(heard(el, 'beforemove')).to.have.length(1);
    await expectTidyTable(el);
  });

  it('stop when the element is removed', async () => {
    const el = await mountAfter(EASY_TO_KINGS, { deal: EASY });
    el.remove();
    await expectToRestAt(el, EASY_TO_KINGS.join(' '));
  });
});
