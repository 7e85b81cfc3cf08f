import { find } from './dom.js';

/** @typedef {import('klondike-game/collection').GameElement} Table */
/** @typedef {ReturnType<Table['toRecord']>} GameRecord */

export const collection = /** @type {import('klondike-game/collection').SolitaireCollection} */ (
  find('solitaire-collection')
);

export const tables = /** @type {Table[]} */ ([...collection.children]);

/** @param {Table} table */
export const nameOf = (table) => table.localName.replace('-game', '');

/** @param {Table} table */
export const titleOf = (table) => table.dataset.title;

/** @param {Table} table */
export const dayOnTable = (table) => (table.game && table.toRecord().day) || null;

/**
 * Listens for one event of every game, such as `win`.
 * @param {string} name
 * @param {(table: Table, event: any) => void} listener
 */
export function onEach(name, listener) {
  for (const table of tables)
    table.addEventListener(`${nameOf(table)}-${name}`, (event) => listener(table, event));
}
