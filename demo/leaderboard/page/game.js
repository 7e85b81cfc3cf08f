// Each game has the same page under its own path, and `/` is Klondike's.
import { find } from './dom.js';

const links = [...document.querySelectorAll('#games a')];
const current = links.find(({ pathname }) => pathname === location.pathname) ?? links[0];

export const GAMES = links.map(({ dataset }) => dataset.game);
export const GAME = current.dataset.game;
export const TITLE = current.textContent;

/** Makes the page's element from its template, which serves for any game. */
export function seatGame() {
  const template = find('#table');
  const table = document.createElement(`${GAME}-game`);
  for (const { name, value } of template.attributes) table.setAttribute(name, value);
  table.append(template.content);
  template.replaceWith(table);
  current.setAttribute('aria-current', 'page');
  document.title = `${TITLE} · ${document.title}`;
  return table;
}
