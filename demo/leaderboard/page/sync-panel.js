import { problemOf } from './api.js';
import { find, findField, findForm, oneAtATime } from './dom.js';

/** @param {string} text */
export function showSyncStatus(text) {
  const status = find('#keeping-status');
  // A screen reader would say it again after every few moves.
  if (status.textContent !== text) status.textContent = text;
}

/** @param {{ sync: import('./sync.js').Sync, notebook: import('./notebook.js').Notebook }} parts */
export function setUpSyncPanel({ sync, notebook }) {
  const attempt = (/** @type {string} */ failure, /** @type {() => Promise<void>} */ work) =>
    oneAtATime(async () => {
      showSyncStatus('Asking the server…');
      await work().catch((error) => showSyncStatus(`${failure}: ${problemOf(error).message}.`));
    });

  function render() {
    find('#synced').hidden = !sync.code;
    find('#not-synced').hidden = !!sync.code;
    find('#code').textContent = sync.code ?? '';
    if (sync.code) findForm('#join').reset();
  }

  function leave() {
    sync.leave();
    showSyncStatus('This browser no longer syncs.');
  }

  async function eraseCopy() {
    if (!confirm('Erase the copy on the server? Each browser keeps its games, and the code stops working.')) {
      return showSyncStatus('');
    }
    await sync.eraseCopy();
    showSyncStatus("The server's copy is erased.");
  }

  const create = attempt('No code was made', () => sync.create());
  const join = attempt('Not synced', () => sync.join(findField('#typed-code').value));
  find('#create-code').addEventListener('click', create);
  find('#join').addEventListener('submit', join);
  find('#leave').addEventListener('click', leave);
  find('#erase-copy').addEventListener('click', attempt('Not erased', eraseCopy));
  notebook.addEventListener('change', render);
  render();
}
