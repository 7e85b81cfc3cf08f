import { ask } from './api.js';
import { fullDate } from './dates.js';
import { dayOnTable } from './days.js';
import { find } from './dom.js';
import { GAME } from './game.js';

/** Today's board and yesterday's are all that can still take a win. */
const DAYS_OF_WINS_KEPT = 2;

/** Where the notebook has this game's wins. */
const WINS = GAME === 'klondike' ? 'wins' : `${GAME}Wins`;

function rowOf({ place, name, moveCount, score, isOwn }) {
  const row = document.createElement('tr');
  // A name is a stranger's text, and must never be read as HTML.
  for (const text of [place, name, moveCount, score]) row.insertCell().textContent = text;
  Object.assign(row.cells[1], { title: name, dir: 'auto' });
  if (isOwn) row.setAttribute('aria-current', 'true');
  return row;
}

/** The board of the day on the table, or else today's, and the reader's own win on it. Sends `change`. */
export class Board extends EventTarget {
  #table;
  #days;
  #notebook;
  #shown;
  #requests = 0;

  constructor({ table, days, notebook }) {
    super();
    this.#table = table;
    this.#days = days;
    this.#notebook = notebook;
    for (const name of [`${GAME}-start`, `${GAME}-win`]) {
      table.addEventListener(name, () => {
        this.#keepWin();
        void this.refresh();
      });
    }
    notebook.addEventListener('change', () => this.#render());
  }

  /** `{ day, seed, isOpen, wins }`, as the server last gave it. */
  get shown() {
    return this.#shown;
  }

  /** The record of the reader's win of this deal, entered or not. */
  get win() {
    const record = this.#winOf(this.#shown?.day);
    return record?.seed === this.#shown?.seed ? record : undefined;
  }

  /** The row of that win, once it is entered. */
  get ownRow() {
    return this.#shown?.ownId === this.win?.id ? this.#shown?.wins.find(({ isOwn }) => isOwn) : undefined;
  }

  get canEnter() {
    return !!this.win && this.#shown.isOpen && !this.ownRow;
  }

  async refresh() {
    const day = dayOnTable(this.#table) ?? this.#days.today;
    if (!day) return;
    const ownId = this.#winOf(day)?.id;
    const request = ++this.#requests;
    try {
      const board = await ask(`days/${day}?${new URLSearchParams({ game: GAME, own: ownId ?? '' })}`);
      if (request === this.#requests) this.#shown = { ...board, ownId };
    } catch (error) {
      // An old copy of the right board is better than none.
      if (request === this.#requests && this.#shown?.day !== day) {
        this.#shown = { day, wins: [], trouble: `The board could not be fetched: ${error.message}.` };
      }
    }
    this.#render();
  }

  /** Throws what `ask` throws. It is safe to try again, since the server enters a game once. */
  async enter(name) {
    const record = this.win;
    // The name is noted first, because the reader may erase everything while the server is answering.
    this.#notebook.note({ name });
    const board = await ask(`days/${record.day}/wins?game=${GAME}`, { name, record });
    if (this.#shown.day === board.day) {
      this.#requests++;
      this.#shown = { ...board, ownId: record.id };
    }
    this.#render();
  }

  #winOnTable() {
    return this.#table.game?.status === 'won' ? this.#table.toRecord() : undefined;
  }

  #winOf(day) {
    const record = this.#winOnTable();
    return day && record?.day === day ? record : this.#notebook.notes[WINS]?.[day];
  }

  /** So that a win can still be named after a restart has taken it off the table. */
  #keepWin() {
    const record = this.#winOnTable();
    if (!record?.day) return;
    const wins = Object.entries({ ...this.#notebook.notes[WINS], [record.day]: record });
    wins.sort(([one], [other]) => other.localeCompare(one));
    this.#notebook.note({ [WINS]: Object.fromEntries(wins.slice(0, DAYS_OF_WINS_KEPT)) });
  }

  #render() {
    if (!this.#shown) return;
    const { day, isOpen, wins, trouble } = this.#shown;
    find('#board-day').textContent = isOpen === false ? `${fullDate(day)} · closed` : fullDate(day);
    find('#board tbody').replaceChildren(...wins.map(rowOf));
    find('#board table').classList.toggle('unscored', this.#table.score === null);
    find('#board table').hidden = wins.length === 0;
    find('#board-status').hidden = wins.length > 0;
    find('#board-status').textContent =
      trouble ?? (isOpen ? 'Nobody has won yet. The top line is yours to take.' : 'No win was entered.');
    this.dispatchEvent(new Event('change'));
  }
}
