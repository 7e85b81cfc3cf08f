// A bare page with a collection on it.
import { mouse } from '../support/input.js';
import { part } from './screen.js';
import { openBare, script, STILL } from './site.js';

export const FAMILY = await (await fetch('/test/data/family-v1.json')).json();

export const collection = (attributes = '', children = '') =>
  `<solitaire-collection ${attributes}>${children}</solitaire-collection>`;

export const HEAD = STILL.replaceAll('--klondike-', '--solitaire-');

export async function openCollection(html = collection('storage-key="k"'), options) {
  const scripts = options?.scripts ?? script('/dist/solitaire.min.js');
  const site = await openBare(`${HEAD}${scripts}<body>${html}`, options);
  return { site, el: await collectionOf(site) };
}

export async function collectionOf(site) {
  const el = site.find('solitaire-collection');
  await el.updateComplete;
  return el;
}

export async function reload(site) {
  await site.reload();
  return collectionOf(site);
}

export async function show(el, name) {
  el.game = name;
  await el.updateComplete;
  return el.current;
}

export const inTile = (el, name, names) => part(el, `game-${name}`).querySelector(`[part~="${names}"]`);

export const homeButton = (el) =>
  el.querySelector('solitaire-home-button').shadowRoot.querySelector('button');

export async function click(el, node) {
  await mouse.click(node);
  await el.updateComplete;
}

export async function playOnce(el, name) {
  const game = await show(el, name);
  game.playMove(game.game.legalMoves()[0]);
  await el.updateComplete;
  return game;
}

/** Plays the fixture's win of a game other than Klondike. */
export async function winAt(el, name, options) {
  const game = await show(el, name);
  const { seed, moves } = FAMILY[name].record;
  await game.newGame({ seed, ...options });
  for (const move of moves) game.playMove(move);
  await el.updateComplete;
}
