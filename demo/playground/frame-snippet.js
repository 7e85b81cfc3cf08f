// @ts-check
// The frame around dist/web/embed.html, which takes attributes and plain colours in its address.
import { GAME, TITLE } from './game.js';
import { escapeHtml } from './snippet.js';

/** @import { Design } from './ways.js' */

/** No script can end `defer` in a frame, and a frame's share links lead to embed.html. */
const NOT_IN_A_FRAME = ['defer', 'url-param', 'share-url'];

/**
 * The colours that src/embed/colors.ts accepts.
 * @param {[name: string, value: string]} property
 */
const isPlainColor = ([name, value]) =>
  /-(color|background)$/.test(name) &&
  /^(#?\w+|(rgba?|hsla?|hwb|(ok)?l(ab|ch))\([\w\s.,%/+-]*\))$/i.test(value) &&
  CSS.supports('border', `0 solid ${value}`);

/** @param {Design} design */
export const leftOutOfFrame = ({ attributes, properties }) => [
  ...NOT_IN_A_FRAME.filter((name) => name in attributes),
  ...Object.entries(properties).flatMap((property) => (isPlainColor(property) ? [] : property[0])),
];

/**
 * People copy the folder's address from their browser, so it may end in one of its pages, or lack `https://`.
 * @param {string} typed
 */
function folderAddress(typed) {
  const folder = typed.trim().replace(/(^|\/+)(\w+\.html.*)?$/, '');
  const beginsWithDomain = /^[\w-]+(\.[\w-]+)+(\/|$)/.test(folder);
  return beginsWithDomain ? `https://${folder}` : folder || 'web';
}

/**
 * @param {Design} design
 * @param {string} folder The address of the uploaded folder.
 */
export function frameSnippet({ attributes, properties }, folder) {
  const colors = Object.entries(properties)
    .filter(isPlainColor)
    .map(([name, value]) => [name.replace(/^--\w+-/, ''), value.replace('#', '')]);
  const query = new URLSearchParams([
    ['game', GAME],
    ...Object.entries(attributes).filter(([name]) => !NOT_IN_A_FRAME.includes(name)),
    ...colors,
  ]);
  const address = `${folderAddress(folder)}/embed.html?${query}`;
  return `<iframe
  src="${escapeHtml(address)}"
  title="${TITLE}"
  width="100%"
  height="600"
  style="border: 0"
  allow="fullscreen; web-share; clipboard-write"
></iframe>`;
}
