import { adBreak } from './ad.js';
import { ask, problemOf } from './api.js';
import { fullDate, shortDate } from './dates.js';
import { find, oneAtATime } from './dom.js';
import { collection, dayOnTable, nameOf, onEach, tables } from './games.js';

/** @import { Day } from './api.js' */
/** @import { Table } from './games.js' */

/** Gives the games the server's deals: today's, the next ones after midnight, and those of the calendar. */
export class Days {
  /** The server's date, which is empty until it has answered. */
  today = '';
  /** @type {(() => unknown) | undefined} */
  #retry;

  constructor() {
    onEach('beforestart', (table, event) => {
      const { reason, day } = event.detail;
      // A game can deal the day of its attributes by itself.
      event.waitUntil(reason === 'daily' && day !== table.day ? this.#play(table, day) : adBreak(table));
    });
    onEach('start', () => (find('#trouble').hidden = true));
    find('#past-day button').addEventListener('click', () => collection.current?.playDaily(this.today));
    find('#trouble button').addEventListener(
      'click',
      oneAtATime(() => this.#retry?.()),
    );
  }

  /**
   * Asks which day it is. The first deals also wait for `ready`.
   * @param {Promise<unknown>} [ready]
   */
  async refresh(ready) {
    /** @type {Day[]} */
    let deals;
    try {
      deals = await Promise.all(tables.map((table) => ask(`today?game=${nameOf(table)}`)));
      await ready;
    } catch (error) {
      // Once the games have their deals, they need no server.
      if (!this.today) this.#report("Today's deal could not be fetched", error, () => this.refresh());
      return;
    }
    tables.forEach((table, index) => {
      const { day, seed, rules } = deals[index];
      // At midnight only untouched cards give way. A reader in mid-game is told, and chooses.
      const isUntouched = dayOnTable(table) === this.today && !table.game?.moves.length;
      if (!table.game || (day !== this.today && isUntouched)) Object.assign(table, { ...rules, seed, day });
      table.removeAttribute('defer');
    });
    if (!this.today) find('#trouble').hidden = true;
    this.today = deals[0].day;
    collection.timeZone = deals[0].timeZone;
    Object.assign(find('#today'), { dateTime: this.today, textContent: fullDate(this.today) });
  }

  /**
   * Says so when the cards on the table are not today's.
   * @param {{ day: string, isOpen?: boolean } | undefined} board The board on show.
   */
  showPastDay(board) {
    const table = collection.current;
    const isPast = !!table && board?.day === dayOnTable(table) && board.day < this.today;
    find('#past-day').hidden = !isPast;
    if (!isPast) return;
    const state = board.isOpen ? 'closes within the hour' : 'has closed';
    find('#past-day p').textContent = `This is the deal of ${shortDate(board.day)}. Its board ${state}.`;
    find('#past-day button').hidden = table.daily.days[this.today] === 'won';
  }

  /**
   * @param {Table} table
   * @param {string} day
   */
  async #play(table, day) {
    /** @type {Day} */
    let deal;
    try {
      deal = await ask(`days/${day}?game=${nameOf(table)}`);
    } catch (error) {
      return this.#report(`${shortDate(day)} could not be fetched`, error, () => table.playDaily(day));
    }
    await adBreak(table);
    await table.newGame({ ...deal.rules, seed: deal.seed, day });
  }

  /**
   * @param {string} what
   * @param {unknown} error
   * @param {() => unknown} retry
   */
  #report(what, error, retry) {
    this.#retry = retry;
    find('#trouble').hidden = false;
    find('#trouble p').textContent = `${what}: ${problemOf(error).message}.`;
  }
}
