import { findWinnable } from 'klondike-game/solver';
import { Board } from './board.js';
import { Refusal } from './refusal.js';

/** All four are named, because `verify` checks only what it is given. */
const RULES = { draw: 1, scoring: 'standard', passes: 'unlimited', penalties: [] };

/** How long after midnight a game begun the day before can still be entered. */
const GRACE_MS = 60 * 60 * 1000;

/** Keeps the board of each open day. The server's clock and time zone decide the day for everyone. */
export class Calendar {
  #boards = new Map();
  #format;
  #now;

  constructor({ timeZone = 'UTC', now = Date.now } = {}) {
    this.#format = new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
    this.#now = now;
  }

  async board(day = this.#dayAt(this.#now())) {
    const openDays = [this.#dayAt(this.#now()), this.#dayAt(this.#now() - GRACE_MS)];
    if (!openDays.includes(day)) throw new Refusal(410, 'closed', `the board of ${day} is not open`);
    for (const kept of this.#boards.keys()) if (!openDays.includes(kept)) this.#boards.delete(kept);

    // The promise is kept, so that requests which arrive during the search share one board.
    if (!this.#boards.has(day)) {
      const search = findWinnable({ seed: day, ...RULES });
      this.#boards.set(
        day,
        search.then((seed) => new Board(day, seed, RULES)),
      );
    }
    return this.#boards.get(day);
  }

  #dayAt(time) {
    const parts = this.#format.formatToParts(time);
    return ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type).value).join('-');
  }
}
