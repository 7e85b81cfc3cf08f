import { ask, problemOf } from './api.js';
import { fullDate } from './dates.js';
import { find } from './dom.js';
import { collection, dayOnTable, nameOf, onEach, tables, titleOf } from './games.js';

/** @import { Day, Row } from './api.js' */
/** @import { Days } from './days.js' */
/** @import { GameRecord, Table } from './games.js' */
/** @import { Notebook } from './notebook.js' */

/** Today's board and yesterday's are all that can still take a win. */
const DAYS_OF_WINS_KEPT = 2;

/**
 * Where the notebook has a game's wins.
 * @param {Table} table
 * @returns {'wins' | `${string}Wins`}
 */
const winsKeyOf = (table) => (nameOf(table) === 'klondike' ? 'wins' : `${nameOf(table)}Wins`);

/** @param {Row} win */
function rowOf({ place, name, moveCount, score, isOwn }) {
  const row = document.createElement('tr');
  // A name is a stranger's text, and must never be read as HTML.
  for (const text of [place, name, moveCount, score]) row.insertCell().textContent = String(text);
  Object.assign(row.cells[1], { title: name, dir: 'auto' });
  if (isOwn) row.setAttribute('aria-current', 'true');
  return row;
}

/** The board of the last game on show, and the reader's best win on it. Sends `change`. */
export class Board extends EventTarget {
  table = tables[0];
  /**
   * The board of the day on the table, or else today's, as the server last gave it.
   * @type {(Partial<Day> & Pick<Day, 'day' | 'wins'> & { ownId?: string, trouble?: string }) | undefined}
   */
  shown;
  #days;
  #notebook;
  #requests = 0;

  /** @param {{ days: Days, notebook: Notebook }} parts */
  constructor({ days, notebook }) {
    super();
    this.#days = days;
    this.#notebook = notebook;
    for (const name of ['start', 'win']) {
      onEach(name, (table) => {
        this.#keepWin(table);
        void this.refresh();
      });
    }
    collection.addEventListener('solitaire-switch', () => void this.refresh());
    notebook.addEventListener('change', () => this.#render());
  }

  /** The record of the reader's best win of this deal, entered or not. */
  get win() {
    const record = this.shown && this.#bestWin(this.table, this.shown.day);
    return record?.seed === this.shown?.seed ? record : undefined;
  }

  /** The row of that win, once it is entered. */
  get ownRow() {
    return this.shown?.ownId === this.win?.id ? this.shown?.wins.find(({ isOwn }) => isOwn) : undefined;
  }

  get canEnter() {
    return !!this.win && !!this.shown?.isOpen && !this.ownRow;
  }

  async refresh() {
    const table = collection.current ?? this.table;
    const day = dayOnTable(table) ?? this.#days.today;
    if (!day) return;
    const ownId = this.#bestWin(table, day)?.id;
    const request = ++this.#requests;
    const query = new URLSearchParams({ game: nameOf(table), own: ownId ?? '' });
    // An old copy of the right board is better than none.
    const old = table === this.table && this.shown?.day === day && this.shown;
    const board = await ask(`days/${day}?${query}`).then(
      (reply) => ({ ...reply, ownId }),
      (error) =>
        old || { day, wins: [], trouble: `The board could not be fetched: ${problemOf(error).message}.` },
    );
    if (request !== this.#requests) return;
    this.table = table;
    this.shown = board;
    this.#render();
  }

  /**
   * Throws what `ask` throws. It is safe to try again, since the server enters a game once.
   * @param {string} name
   */
  async enter(name) {
    const { table, win: record } = this;
    if (!record) return;
    // The name is noted first, because the reader may erase everything while the server is answering.
    this.#notebook.note({ name });
    const board = await ask(`days/${record.day}/wins?game=${nameOf(table)}`, { name, record });
    if (table === (collection.current ?? this.table) && this.shown?.day === board.day) {
      this.#requests++;
      this.shown = { ...board, ownId: record.id };
    }
    this.#render();
  }

  /**
   * The win with the fewest moves. Of two that tie, the earlier one keeps its place.
   * @param {Table} table
   * @param {string} day
   * @returns {GameRecord | undefined}
   */
  #bestWin(table, day) {
    const kept = this.#notebook.notes[winsKeyOf(table)]?.[day];
    const record = table.game?.status === 'won' ? table.toRecord() : undefined;
    if (record?.day !== day) return kept;
    // A daily deal from a link may have other cards than the server's, and must not replace the win of those.
    const isBetter =
      kept?.seed === record.seed ? record.moves.length < kept.moves.length : kept?.seed !== table.seed;
    return isBetter ? record : kept;
  }

  /**
   * So that a win can still be named after a restart has taken it off the table.
   * @param {Table} table
   */
  #keepWin(table) {
    const day = dayOnTable(table);
    const record = day && this.#bestWin(table, day);
    if (!record) return;
    const wins = Object.entries({ ...this.#notebook.notes[winsKeyOf(table)], [day]: record });
    wins.sort(([one], [other]) => other.localeCompare(one));
    this.#notebook.note({ [winsKeyOf(table)]: Object.fromEntries(wins.slice(0, DAYS_OF_WINS_KEPT)) });
  }

  #render() {
    if (!this.shown) return;
    const { day, isOpen, wins, trouble } = this.shown;
    find('#board-title').textContent = `${titleOf(this.table)}: fewest moves`;
    find('#board-day').textContent = isOpen === false ? `${fullDate(day)} · closed` : fullDate(day);
    find('#board tbody').replaceChildren(...wins.map(rowOf));
    find('#board table').classList.toggle('unscored', nameOf(this.table) === 'freecell');
    find('#board table').hidden = wins.length === 0;
    find('#board-status').hidden = wins.length > 0;
    find('#board-status').textContent =
      trouble ?? (isOpen ? 'Nobody has won yet. The top line is yours to take.' : 'No win was entered.');
    this.dispatchEvent(new Event('change'));
  }
}
