import { expect } from '@open-wc/testing';
import { dealFromSeed, solve } from '../../src/index.js';
import {
  change,
  dialog,
  heard,
  mount,
  mountAfter,
  movesOf,
  open,
  part,
  play,
  press,
  setDate,
  textOf,
} from './page.js';

const DAILY = { seed: 'daily', 'storage-key': 'daily' };

/** Visits the page on a day, and wins its deal. */
async function winOn(day) {
  setDate(`${day}T12:00`);
  const el = await mount({ ...DAILY, winnable: '' });
  return play(el, (await solve(el.game)).moves);
}

describe('seed="daily"', () => {
  it('deals the local date from its first minute to its last, and shows it', async () => {
    for (const time of ['00:01', '23:58']) {
      setDate(`2031-03-09T${time}`);
      const el = await mount({ seed: ' Daily ' });
      expect(el.game).to.include({ seed: '2031-03-09', deal: dealFromSeed('2031-03-09') });
      expect(textOf(part(el, 'deal'))).to.equal('Mar 9, 2031');
    }
  });

  it('offers the way back to today’s deal after New game', async () => {
    setDate('2031-03-09T12:00');
    const el = await mount(DAILY);
    await press(el, 'New game');
    await press(el, `Deal ${el.game.seed}`);
    await press(el, 'Today’s deal');
    expect(el.game.seed).to.equal('2031-03-09');
  });

  it('shows whether today’s is won, and the run of days', async () => {
    (await winOn('2031-03-09')).remove();
    const second = await winOn('2031-03-10');
    expect(textOf(dialog(second))).to.contain('Today’s deal is won. 2 days won in a row.');
    expect(textOf(part(second, 'deal'))).to.contain('Today’s deal is won.');
    second.remove();

    setDate('2031-03-11T12:00');
    const third = await mount(DAILY);
    expect(textOf(await open(third, 'stats'))).to.contain('not won yet. 2 days won in a row.');
    third.remove();

    setDate('2031-03-12T12:00');
    expect(textOf(await open(await mount(DAILY), 'stats'))).not.to.contain('in a row');
  });

  it('does not take away a game in progress at midnight', async () => {
    setDate('2031-03-09T23:58');
    const el = await mountAfter('d', DAILY);
    setDate('2031-03-10T00:01');
    document.dispatchEvent(new Event('visibilitychange'));
    dispatchEvent(new Event('pageshow'));
    await change(el, { theme: 'dark' });
    await play(el, 'd');
    expect([el.game.seed, movesOf(el)]).to.deep.equal(['2031-03-09', 'd d']);
    expect(heard(el, 'start')).to.have.length(1);
  });

  it('deals the new day on the next visit, with yesterday’s game an Undo away', async () => {
    setDate('2031-03-09T23:58');
    (await mountAfter('d', DAILY)).remove();
    setDate('2031-03-10T00:01');
    const el = await mount(DAILY);
    expect(el.game.seed).to.equal('2031-03-10');
    await press(el, 'Undo');
    expect([el.game.seed, movesOf(el)]).to.deep.equal(['2031-03-09', 'd']);
  });
});
