import { find } from './dom.js';

/**
 * Resolves when the reader may play on. Leaving cards that were never touched costs no ad.
 * @param {import('./games.js').Table} table
 */
export async function adBreak(table) {
  if (!table.game?.moves.length) return;
  const dialog = /** @type {HTMLDialogElement} */ (find('#ad'));
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener('close', resolve, { once: true }));
}
