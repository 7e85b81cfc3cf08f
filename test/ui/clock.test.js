import { expect } from '@open-wc/testing';
import { keys, mouse, pointOn } from '../support/input.js';
import { EASY, EASY_WIN, OPEN } from './deals.js';
import {
  card,
  choose,
  eventually,
  expectMoves,
  expectRunning,
  heard,
  isRunning,
  isShown,
  mount,
  mountAfter,
  movesOf,
  part,
  parts,
  play,
  press,
  readouts,
  replace,
  skipTime,
  textOf,
} from './page.js';
import './plain-paint.js';
import { expectTidyTable } from './table-view.js';

const MINUTE = 60_000;

describe('the clock', () => {
  it('ticks once for each second, and shows the time', async () => {
    const el = await mountAfter('d');
    skipTime(MINUTE);
    await eventually(() => expect(heard(el, 'tick').length).to.be.at.least(2));
    const seconds = heard(el, 'tick').map(({ elapsedMs }) => Math.floor(elapsedMs / 1000));
    expect(seconds[1]).to.be.above(seconds[0]);
    await el.updateComplete;
    expect(readouts(el).Time).to.equal(`1:0${seconds.at(-1) - 60}`);
  });

  it('leaves the cards alone when it ticks', async () => {
    const el = await mountAfter('d', { seed: 1 });
    let reads = 0;
    replace(el.shadowRoot.querySelector('.board'), 'getAttribute', function (name) {
      reads++;
      return Element.prototype.getAttribute.call(this, name);
    });
    await eventually(() => expect(readouts(el).Time).not.to.equal('0:00'));
    expect(reads).to.equal(0);
    await play(el, 'd');
    expect(reads).to.be.above(0);
  });

  it('stops while the tab is hidden', async () => {
    const el = await mountAfter('d');
    for (const state of ['hidden', 'visible']) {
      replace(document, 'visibilityState', state);
      replace(document, 'hidden', state === 'hidden');
      document.dispatchEvent(new Event('visibilitychange'));
      await expectRunning(el, state === 'visible');
    }
  });

  it('costs 2 for each 10 seconds under the time penalty, and earns a bonus at the win', async () => {
    const el = await mountAfter(EASY_WIN.slice(0, 2), { deal: EASY, penalties: 'time' });
    skipTime(30_000);
    expect(el.score).to.equal(4);
    await eventually(() => expect(readouts(el).Score).to.equal('4'));
    await play(el, EASY_WIN.slice(2));
    const [{ score, elapsedMs }] = heard(el, 'win');
    const seconds = Math.floor(elapsedMs / 1000);
    expect(score).to.equal(
      52 * 10 + 21 * 5 - 2 * Math.floor(seconds / 10) + 35 * Math.floor(20_000 / seconds),
    );
  });

  it('can be hidden by the player, as the score can', async () => {
    const el = await mount();
    await choose(el, { showTime: false, showScore: false });
    expect(readouts(el)).to.deep.equal({ Moves: '0' });
  });
});

describe('a pause', () => {
  it('covers the cards and stops the clock, until Resume', async () => {
    const el = await mountAfter('d');
    await press(el, 'Pause');
    expect([el.paused, isRunning(el)]).to.deep.equal([true, false]);
    expect(parts(el, 'face-up').filter(isShown)).to.be.empty;
    expect(textOf(part(el, 'table'))).to.contain('Paused');
    await press(el, 'Resume');
    expect([el.paused, isRunning(el)]).to.deep.equal([false, true]);
    expect(parts(el, 'face-up').filter(isShown)).to.have.length(8);
    await expectTidyTable(el);
  });

  it('lets no covered card be played by a click', async () => {
    const el = await mountAfter('d', { deal: OPEN });
    const point = pointOn(card(el, '8S'));
    el.pause();
    await el.updateComplete;
    await mouse.click(point);
    await press(el, 'Resume');
    expect(movesOf(el)).to.equal('d');
  });

  it('ends with a move, by the page or by key', async () => {
    const el = await mountAfter('d');
    el.pause();
    await play(el, 'd');
    expect(el.paused).to.be.false;
    await press(el, 'Pause');
    await keys.press('d');
    await expectMoves(el, 'd d d');
    expect([el.paused, isRunning(el)]).to.deep.equal([false, true]);
  });
});
