import { expect } from '@open-wc/testing';
import { dealFromSeed, solve } from '../../src/entries/klondike/index.js';
import {
  dealName,
  dialog,
  mount,
  mountAfter,
  movesOf,
  open,
  openChooser,
  part,
  play,
  press,
  replace,
  setDate,
  textOf,
} from './page.js';
import './plain-paint.js';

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
      expect(dealName(el)).to.equal('Mar 9, 2031');
    }
  });

  it('offers the way back to today’s deal after New game', async () => {
    setDate('2031-03-09T12:00');
    const el = await mount(DAILY);
    await press(el, 'New game');
    await openChooser(el);
    await press(el, 'Play today’s deal');
    expect(el.game.seed).to.equal('2031-03-09');
  });

  it('shows whether today’s is won, and the run of days', async () => {
    (await winOn('2031-03-09')).remove();
    const second = await winOn('2031-03-10');
    expect(textOf(dialog(second))).to.contain('Daily deal complete! 2-day streak');
    expect(textOf(part(second, 'deal'))).to.contain('Daily deal complete!');
    expect(second.daily).to.deep.equal({
      today: '2031-03-10',
      run: 2,
      bestRun: 2,
      days: { '2031-03-09': 'won', '2031-03-10': 'won' },
    });
    second.remove();

    setDate('2031-03-11T12:00');
    const third = await mount(DAILY);
    expect(textOf(await open(third, 'stats'))).to.contain('waiting. 2-day streak');
    third.remove();

    setDate('2031-03-12T12:00');
    expect(textOf(await open(await mount(DAILY), 'stats'))).not.to.contain('-day streak');
  });

  it('still says that today’s deal is won when the statistics are reset under that win', async () => {
    const el = await winOn('2031-03-09');
    el.resetStats();
    await el.updateComplete;
    expect(textOf(dialog(el)))
      .to.contain('Daily deal complete!')
      .and.not.to.contain('is waiting');
  });
});

describe('a page that is left open overnight', () => {
  async function nextMorning(moves) {
    setDate('2031-03-09T23:58');
    const el = await mountAfter(moves, DAILY);
    setDate('2031-03-10T08:00');
    document.dispatchEvent(new Event('visibilitychange'));
    await el.updateComplete;
    return el;
  }

  it('has the new day’s deal if nobody has touched the old one', async () => {
    expect(dealName(await nextMorning([]))).to.equal('Mar 10, 2031');
  });

  it('keeps a game in progress, and offers today’s', async () => {
    const el = await nextMorning('d');
    expect([el.game.seed, movesOf(el), el.daily.today]).to.deep.equal(['2031-03-09', 'd', '2031-03-10']);
    await press(el, 'Play today’s deal');
    expect(textOf(part(el, 'message'))).to.equal('You have an unfinished game.');
  });

  it('notices midnight while it is in view, with a timer that other pages do not have', async () => {
    const timers = [];
    replace(window, 'setInterval', (look) => timers.push(look));
    setDate('2031-03-09T23:59');
    await mount({ seed: 1 });
    expect(timers).to.be.empty;
    const el = await mount(DAILY);
    setDate('2031-03-10T00:00');
    timers[0]();
    await el.updateComplete;
    expect(el.game.seed).to.equal('2031-03-10');
  });
});
