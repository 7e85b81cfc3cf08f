import { problemOf } from './api.js';
import { find, findField, findForm, oneAtATime } from './dom.js';
import { dayOnTable } from './games.js';

/** @param {{ code?: string, message: string }} problem */
const explain = ({ code, message }) =>
  code
    ? `Not entered: ${message}.`
    : `Your win is not confirmed: ${message}. Try again; it cannot be entered twice.`;

/**
 * Asks for a name while the reader has a win that the board would take.
 * @param {{ board: import('./board.js').Board, notebook: import('./notebook.js').Notebook }} parts
 */
export function setUpEntryForm({ board, notebook }) {
  const form = findForm('#entry');
  const name = findField('#name');
  const link = find('#to-entry');
  const status = find('#entry-status');
  /** @type {string | undefined} */
  let winInForm;

  board.addEventListener('change', () => {
    const { table, win, ownRow, canEnter } = board;
    const hadFocus = form.contains(document.activeElement);
    if (form.hidden) name.value ||= notebook.notes.name ?? '';
    form.hidden = !canEnter;
    if (hadFocus && form.hidden) find('#board').focus({ preventScroll: true });
    if (link.parentNode !== table) table.append(link);
    link.hidden = !canEnter || dayOnTable(table) !== win?.day;
    if (win) find('#entry label').textContent = `Won in ${win.moves.length} moves. Your name?`;

    if (ownRow) status.textContent = `Checked. You are number ${ownRow.place}.`;
    else if (win && !canEnter) status.textContent = 'This board has closed, but your calendar has the win.';
    else if (!win || win.id !== winInForm) status.textContent = '';
    winInForm = win?.id;
  });

  notebook.addEventListener('erase', () => form.reset());

  async function enter() {
    status.textContent = 'Checking your win…';
    try {
      await board.enter(name.value);
    } catch (error) {
      status.textContent = explain(problemOf(error));
      // The win may be there after all, or the board may have closed.
      void board.refresh();
    }
  }
  form.addEventListener('submit', oneAtATime(enter));
}
