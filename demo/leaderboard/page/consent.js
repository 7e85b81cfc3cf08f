import { find } from './dom.js';
import { collection } from './games.js';

const STORAGE_KEY = 'daily-deal';

/**
 * The collection has a `storage-key` for just as long as the reader allows it, in any tab.
 * @param {import('./notebook.js').Notebook} notebook
 */
export function setUpConsent(notebook) {
  const question = find('#consent');
  const status = find('#keeping-status');

  function follow() {
    const { isStored } = notebook;
    if (isStored) {
      collection.storageKey = STORAGE_KEY;
      question.hidden = true;
    } else if (collection.storageKey) {
      collection.storageKey = null;
      void collection.clearStorage();
    }
    find('#kept').hidden = find('#withdraw').hidden = !isStored;
    find('#not-kept').hidden = isStored;
  }

  function allow() {
    question.hidden = true;
    status.textContent = notebook.store() ? '' : 'This browser does not let the page store anything.';
  }

  for (const button of document.querySelectorAll('.allow')) button.addEventListener('click', allow);
  // Even a refusal is not stored, so the next visit asks again.
  find('#decline').addEventListener('click', () => (question.hidden = true));
  find('#withdraw').addEventListener('click', () => {
    if (!confirm('Erase your games, statistics, name and sync code from this browser?')) return;
    notebook.erase();
    status.textContent = 'Erased.';
  });

  notebook.addEventListener('change', follow);
  question.hidden = false;
  follow();
}
