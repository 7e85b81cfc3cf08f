// @ts-check
// The four ways to put the game on a page.
import { frameSnippet, leftOutOfFrame } from './frame-snippet.js';
import { TAG } from './game.js';
import { create } from './nodes.js';
import { reactSnippet } from './react-snippet.js';
import { isRelative, picturesIn } from './site-values.js';
import { markupFor, scriptsFor } from './snippet.js';

/**
 * @typedef {object} Design The attributes and custom properties that the game has accepted, by name.
 * @property {Record<string, string>} attributes
 * @property {Record<string, string>} properties
 *
 * @typedef {object} Way
 * @property {(design: Design, folder: string) => string} snippet
 * @property {(design: Design) => (string | Node)[]} needs The line under the snippet.
 * @property {(design: Design) => string[]} [leftOut] What the preview shows and the snippet cannot hold.
 */

/** @param {Design} design */
export const ownPicturesOf = ({ properties }) => [
  ...new Set(Object.values(properties).flatMap(picturesIn).filter(isRelative)),
];

/** @type {(design: Design, files: (string | Node)[]) => (string | Node)[]} */
const besideThePage = (design, files) => [
  'Beside your page: ',
  ...[...files, ...ownPicturesOf(design)].flatMap((file, index) => (index ? [', ', file] : file)),
];

/** @type {Record<string, Way>} */
export const WAYS = {
  script: {
    snippet: (design) =>
      [
        ...scriptsFor(design.attributes).map(({ file }) => `<script src="${file}"></script>`),
        markupFor(design),
      ].join('\n'),
    needs: (design) =>
      besideThePage(
        design,
        scriptsFor(design.attributes).map(({ file, url }) =>
          create('a', { href: url, download: file }, file),
        ),
      ),
  },
  module: {
    snippet: (design) => `<script type="module" src="web/${TAG}.js"></script>\n${markupFor(design)}`,
    needs: (design) => besideThePage(design, ['the web folder']),
  },
  frame: {
    snippet: frameSnippet,
    needs: () => ['Upload the web folder to any static host. In a frame, the game also has a Share button.'],
    leftOut: leftOutOfFrame,
  },
  react: {
    snippet: reactSnippet,
    needs: (design) => [
      `Your app needs: ${['the klondike-game package', ...ownPicturesOf(design)].join(', ')}`,
    ],
  },
};
