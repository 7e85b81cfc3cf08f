import { expect } from '@open-wc/testing';
import { keys } from '../support/input.js';
import { EASY, EASY_WIN } from './deals.js';
import {
  change,
  dialog,
  eventually,
  labelsIn,
  mountAfter,
  movesOf,
  openChooser,
  part,
  play,
  press,
  textOf,
} from './page.js';

const BACK = 'Back to your game';

/** The page's own game has two moves, and the table is on a daily deal that has none. */
async function onDaily(attributes) {
  const el = await mountAfter('d d', { seed: 1, ...attributes });
  await el.newGame({ seed: '2020-02-02' });
  await el.updateComplete;
  return el;
}

describe('an unfinished game in another slot', () => {
  it('is named in a message until the first move, and has a button for as long as it waits', async () => {
    const el = await onDaily();
    expect(textOf(part(el, 'message'))).to.equal('You have an unfinished game.');
    await play(el, 'd');
    expect(part(el, 'message')).not.to.exist;
    await press(el, BACK);
    expect([el.game.seed, movesOf(el)]).to.deep.equal(['1', 'd d']);
  });

  it('is listed in the choice of a deal, and offered after a win', async () => {
    const el = await play(await onDaily({ 'storage-key': 'waiting' }), 'd');
    await change(el, { deal: EASY });
    await play(el, EASY_WIN);
    expect(labelsIn(dialog(el))).to.include(BACK);
    await openChooser(el);
    expect(labelsIn(dialog(el))).to.include.members([
      'Feb 2, 2020 Draw 1 · 1 move',
      'Deal 1 Draw 1 · 2 moves',
    ]);
    await press(el, 'Deal 1 Draw 1 · 2 moves');
    expect([movesOf(el), dialog(el)]).to.deep.equal(['d d', undefined]);
  });

  it('can be given up from that list, after a question', async () => {
    const el = await onDaily();
    await openChooser(el);
    await press(el, 'Give up Deal 1');
    expect(labelsIn(dialog(el))).to.include('Cancel');
    await press(el, 'Give up Deal 1');
    expect(textOf(dialog(el))).not.to.contain('Unfinished games');
    expect(dialog(el).contains(el.shadowRoot.activeElement)).to.be.true;
    await press(el, 'Close');
    expect(labelsIn(el.shadowRoot)).not.to.include(BACK);
  });

  it('is not dropped for lack of room without a warning', async () => {
    const el = await mountAfter('d', { seed: 1 });
    for (let seed = 2; seed <= 61; seed++) Object.assign(el, { seed }).playMove('d');
    await el.updateComplete;
    expect(textOf(part(el, 'message'))).to.contain('the oldest one was removed');
  });

  for (const [answer, seed] of [
    ['Close', /^2020-02-02$/],
    [BACK, /^1$/],
    ['New game', /^\d{2,9}$/],
  ]) {
    it(`is not replaced by New game without a question, which "${answer}" answers`, async () => {
      const el = await onDaily();
      await press(el, 'New game');
      expect(textOf(dialog(el))).to.contain('Your unfinished game will count as a loss');
      await press(el, answer);
      expect(el.game.seed).to.match(seed);
      expect(dialog(el)).not.to.exist;
    });
  }

  it('is left as it is by Esc in that question', async () => {
    const el = await onDaily();
    await press(el, 'New game');
    await keys.press('Escape');
    await eventually(() => expect(dialog(el)).not.to.exist);
    expect(el.game.seed).to.equal('2020-02-02');
  });
});
