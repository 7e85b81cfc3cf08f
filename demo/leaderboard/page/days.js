import { adBreak } from './ad.js';
import { ask } from './api.js';
import { fullDate, shortDate } from './dates.js';
import { find, oneAtATime } from './dom.js';
import { GAME } from './game.js';

export const dayOnTable = (table) => (table.game && table.toRecord().day) || null;

/** Puts the server's deals on the table: today's, the next one after midnight, and those of the calendar. */
export class Days {
  #table;
  #today;
  #retry;

  constructor(table) {
    this.#table = table;
    table.addEventListener(`${GAME}-beforestart`, (event) => {
      const { reason, day } = event.detail;
      // The game can deal the page's own day by itself.
      event.waitUntil(reason === 'daily' && day !== table.day ? this.#play(day) : adBreak(table));
    });
    table.addEventListener(`${GAME}-start`, () => (find('#trouble').hidden = true));
    find('#past-day button').addEventListener(
      'click',
      oneAtATime(() => this.#play(this.today)),
    );
    find('#trouble button').addEventListener(
      'click',
      oneAtATime(() => this.#retry()),
    );
  }

  /** The server's date, which is undefined until it has answered. */
  get today() {
    return this.#today?.day;
  }

  /** Asks which day it is. The first deal also waits for `ready`. */
  async refresh(ready) {
    const table = this.#table;
    const dayBefore = this.today;
    try {
      [this.#today] = await Promise.all([ask(`today?game=${GAME}`), ready]);
    } catch (error) {
      // A game that is on the table needs no server.
      if (!table.game) this.#report("Today's deal could not be fetched", error, () => this.refresh());
      return;
    }
    const { day, seed, rules, timeZone } = this.#today;
    Object.assign(find('#today'), { dateTime: day, textContent: fullDate(day) });

    // At midnight only untouched cards give way. A reader in mid-game is told, and chooses.
    const givesWay = day !== dayBefore && dayOnTable(table) === dayBefore && !table.game.moves.length;
    if (table.defer || givesWay) Object.assign(table, { ...rules, seed, day, timeZone, defer: false });
  }

  /** Says so when the cards on the table are not today's. `board` is the one on show. */
  showPastDay(board) {
    const day = dayOnTable(this.#table);
    const isPast = board?.day === day && day < this.today;
    find('#past-day').hidden = !isPast;
    if (!isPast) return;
    const state = board.isOpen ? 'closes within the hour' : 'has closed';
    find('#past-day p').textContent = `This is the deal of ${shortDate(day)}. Its board ${state}.`;
    find('#past-day button').hidden = this.#table.daily.days[this.today] === 'won';
  }

  async #play(day) {
    let deal;
    try {
      deal = await ask(`days/${day}?game=${GAME}`);
    } catch (error) {
      return this.#report(`${shortDate(day)} could not be fetched`, error, () => this.#play(day));
    }
    await adBreak(this.#table);
    await this.#table.newGame({ ...deal.rules, seed: deal.seed, day });
  }

  #report(what, error, retry) {
    this.#retry = retry;
    find('#trouble').hidden = false;
    find('#trouble p').textContent = `${what}: ${error.message}.`;
  }
}
