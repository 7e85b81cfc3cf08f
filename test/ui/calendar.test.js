import { expect } from '@open-wc/testing';
import '../../src/entries/locales/ar.js';
import '../../src/entries/locales/de.js';
import { keys } from '../support/input.js';
import { EASY, EASY_WIN } from './deals.js';
import {
  dealName,
  dialog,
  eventually,
  figuresIn,
  focused,
  labelsIn,
  mount,
  open,
  part,
  play,
  press,
  replace,
  setDate,
  textOf,
} from './page.js';
import './plain-paint.js';
import { expectInside } from './table-view.js';

beforeEach(() => setDate('2031-03-12T12:00'));

const title = (el) => textOf(dialog(el).querySelector('h3'));
const day = (el, date) => dialog(el).querySelector(`[data-day="${date}"]`);
const playable = (el) => [...dialog(el).querySelectorAll('[data-day]:not([aria-disabled])')].map(textOf);

function winDay(el, date) {
  el.load({ format: 'klondike', version: 1, deal: EASY, moves: EASY_WIN.slice(0, -1), day: date });
  el.playMove(EASY_WIN.at(-1));
}

describe('the calendar', () => {
  it('shows the days won on time, won late, started and open, and the streaks', async () => {
    const el = await mount({ seed: 'daily' });
    for (const date of ['2031-03-03', '2031-03-12']) winDay(el, date);
    await el.newGame({ day: '2031-03-05' });
    await open(await play(el, 'd'), 'calendar');
    expect(['03', '04', '05', '12'].map((date) => day(el, `2031-03-${date}`).ariaLabel)).to.eql([
      'Monday, March 3, 2031: Won late',
      'Tuesday, March 4, 2031',
      'Wednesday, March 5, 2031: Started',
      'Wednesday, March 12, 2031: Won on time',
    ]);
    expect(figuresIn(dialog(el))).to.eql({ Streak: '1', 'Best streak': '1', 'Days won': '2/31' });
    const marks = ['03', '05', '12'].map((date) =>
      day(el, `2031-03-${date}`).querySelector('path').getAttribute('d'),
    );
    expect(new Set(marks).size, 'shapes of the marks').to.equal(3);
    expect(el.daily.days).to.eql({ '2031-03-03': 'won', '2031-03-05': 'begun', '2031-03-12': 'won' });
    expect(labelsIn(dialog(el))).not.to.include('Play today’s deal');
    expect([playable(el).length, day(el, '2031-03-12').ariaCurrent]).to.eql([12, 'date']);
  });

  for (const size of ['width: 320px; height: 568px', 'width: 640px; height: 360px']) {
    it(`offers today’s deal without scrolling, at ${size}`, async () => {
      const el = await mount({ seed: 1, style: size });
      const panel = await open(el, 'calendar');
      expectInside(panel.querySelector('.actions button'), panel, 'the main button');
      await press(el, 'Play today’s deal');
      await eventually(() => expect(el.toRecord().day).to.equal('2031-03-12'));
      expect(dialog(el)).not.to.exist;
    });
  }

  it('deals the day that is clicked, and no day that is still to come', async () => {
    const el = await mount({ seed: 1 });
    await press(el, 'Daily');
    await press(el, 'Thursday, March 13, 2031');
    await press(el, 'Next month');
    await press(el, 'Previous month');
    await press(el, 'Friday, February 14, 2031');
    await el.updateComplete;
    expect([el.game.seed, dealName(el), !!dialog(el)]).to.eql(['2031-02-14', 'Feb 14, 2031', false]);
  });

  it('is one stop for Tab, and the keys go from day to day and month to month', async () => {
    const el = await mount({ seed: 'daily' });
    await press(el, 'Daily');
    await keys.press('Tab', 'Tab', 'Tab', 'Tab');
    for (const [key, label] of [
      ['ArrowDown', 'Wednesday, March 12, 2031'],
      ['ArrowUp', 'Wednesday, March 5, 2031'],
      ['ArrowUp', 'Wednesday, February 26, 2031'],
      ['ArrowRight', 'Thursday, February 27, 2031'],
      ['PageUp', 'Monday, January 27, 2031'],
      ['Tab', 'Close'],
      ['Shift+Tab', 'Monday, January 27, 2031'],
    ]) {
      await keys.press(key);
      await eventually(() => expect(focused(el), key).to.equal(label));
    }
    await keys.press('Enter');
    await eventually(() => expect(el.game.seed).to.equal('2031-01-27'));
  });

  it('gives a badge for a month with every day won', async () => {
    const el = await mount({ 'auto-move': 'off' });
    const hasBadge = async () => textOf(await open(el, 'calendar')).includes('Perfect month');
    for (let date = 1; date < 28; date++) winDay(el, `2031-02-${String(date).padStart(2, '0')}`);
    expect(await hasBadge()).to.be.false;
    winDay(el, '2031-02-28');
    expect(await hasBadge()).to.be.true;
  });

  it("has the language's names and first day of the week", async () => {
    const columnOfFirst = (el) => day(el, '2031-03-01').closest('td').cellIndex;
    for (const [lang, month, column] of [
      ['en-US', 'March 2031', 6],
      ['de', 'März 2031', 5],
      ['ar-EG', 'مارس ٢٠٣١', 0],
    ]) {
      const el = await mount({ lang });
      await open(el, 'calendar');
      expect([title(el), columnOfFirst(el)]).to.eql([month, column]);
    }
  });

  it('starts the week on the right day in a browser that has only the older weekInfo', async () => {
    replace(Intl.Locale.prototype, 'getWeekInfo', undefined);
    replace(Intl.Locale.prototype, 'weekInfo', { firstDay: 7 });
    const el = await mount({ lang: 'en-US' });
    await open(el, 'calendar');
    expect(day(el, '2031-03-02').closest('td').cellIndex).to.equal(0);
  });

  it('says so when the server has no deal for a day, and offers none to a mere onlooker', async () => {
    const el = await mount({ seed: 'from the server', day: '2031-03-12' });
    await open(el, 'calendar');
    await press(el, 'Monday, March 3, 2031');
    expect([textOf(part(el, 'message')), el.game.seed]).to.eql([
      'The deal for Mar 3, 2031 isn’t available.',
      'from the server',
    ]);
    el.readonly = true;
    await open(el, 'calendar');
    expect(playable(el)).to.eql([]);
    expect(labelsIn(dialog(el))).not.to.include('Play today’s deal');
  });
});
