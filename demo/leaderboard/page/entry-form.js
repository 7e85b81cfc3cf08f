import { dayOnTable } from './days.js';
import { find, oneAtATime } from './dom.js';

const explain = ({ code, message }) =>
  code
    ? `Not entered: ${message}.`
    : `Your win is not confirmed: ${message}. Try again; it cannot be entered twice.`;

/** Asks for a name while the reader has a win that the board would take. */
export function setUpEntryForm({ table, board, notebook }) {
  const form = find('#entry');
  const name = find('#name');
  const status = find('#entry-status');
  let winInForm;

  board.addEventListener('change', () => {
    const { win, ownRow, canEnter } = board;
    const hadFocus = form.contains(document.activeElement);
    if (form.hidden) name.value ||= notebook.notes.name ?? '';
    form.hidden = !canEnter;
    if (hadFocus && form.hidden) find('#board').focus({ preventScroll: true });
    find('#to-entry').hidden = !canEnter || dayOnTable(table) !== win.day;
    if (canEnter) name.labels[0].textContent = `Won in ${win.moves.length} moves. Your name?`;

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
      status.textContent = explain(error);
      // The win may be there after all, or the board may have closed.
      void board.refresh();
    }
  }
  form.addEventListener('submit', oneAtATime(enter));
}
