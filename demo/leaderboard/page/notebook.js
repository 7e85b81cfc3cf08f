const KEY = 'daily-deal';

/**
 * @typedef {Record<string, import('./games.js').GameRecord>} WinsByDay
 * @typedef {{ name?: string, syncCode?: string, wins?: WinsByDay, [game: `${string}Wins`]: WinsByDay }} Notes
 */

/** @returns {Notes | null} */
function readStored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * What the page itself remembers: `name`, each game's wins and `syncCode`. It is in memory until the reader agrees
 * to storage, and the stored item is then also the record of that consent. Sends `change`, and `erase` when
 * the consent is withdrawn in any tab.
 */
export class Notebook extends EventTarget {
  #notes = readStored() ?? {};
  #wasStored = this.isStored;

  constructor() {
    super();
    addEventListener('storage', ({ key }) => (key === KEY || key === null) && this.#catchUp());
    // A page that comes back from the history has missed the events of other tabs.
    addEventListener('pageshow', ({ persisted }) => persisted && this.#catchUp());
  }

  /** Asked of the storage each time, so that no tab writes after another has withdrawn the consent. */
  get isStored() {
    return !!readStored();
  }

  get notes() {
    return this.#notes;
  }

  /** @param {Notes} changes */
  note(changes) {
    this.#notes = { ...this.#notes, ...readStored(), ...changes };
    if (this.isStored) this.#write();
    this.#changed();
  }

  /** False if the browser refuses. */
  store() {
    this.#write();
    this.#changed();
    return this.isStored;
  }

  erase() {
    localStorage.removeItem(KEY);
    this.#catchUp();
  }

  #write() {
    try {
      localStorage.setItem(KEY, JSON.stringify(this.#notes));
      this.#wasStored = true;
    } catch {
      // Storage is full or forbidden. The notes last as long as the page.
    }
  }

  #catchUp() {
    const stored = readStored();
    // Notes that were stored once must not outlive their item, or the next consent would store them again.
    this.#notes = { ...(this.#wasStored ? {} : this.#notes), ...stored };
    if (this.#wasStored && !stored) this.dispatchEvent(new Event('erase'));
    this.#wasStored = !!stored;
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event('change'));
  }
}
