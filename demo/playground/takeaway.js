// What the owner takes away: the snippet with its files, or a whole page.
import { GAME } from './game.js';
import { create } from './nodes.js';
import { isRelative, picturesIn } from './site-values.js';
import { scriptsFor, snippetFor } from './snippet.js';
import { wholePageFor } from './whole-page.js';

const PAGE_FILE = `${GAME}.html`;

const byId = (id) => document.getElementById(id);

const ownPicturesOf = ({ properties }) => [
  ...new Set(Object.values(properties).flatMap(picturesIn).filter(isRelative)),
];

/** A design is `{ attributes, properties }`, both by name. */
export function showDesign(design) {
  const link = ({ file, url }) => create('a', { href: url, download: file }, file);
  const files = [...scriptsFor(design.attributes).map(link), ...ownPicturesOf(design)];
  byId('files').replaceChildren(
    'Beside your page: ',
    ...files.flatMap((file, index) => (index ? [', ', file] : file)),
  );
  byId('snippet').textContent = snippetFor(design);
  for (const id of ['copy', 'download']) byId(`${id}-outcome`).textContent = '';
}

async function copy(design) {
  try {
    await navigator.clipboard.writeText(snippetFor(design));
    return 'Copied';
  } catch {
    getSelection().selectAllChildren(byId('snippet'));
    return 'Selected: copy it by hand';
  }
}

async function download(design) {
  const page = new Blob([await wholePageFor(design)], { type: 'text/html' });
  create('a', { href: URL.createObjectURL(page), download: PAGE_FILE }).click();
  return `${PAGE_FILE} needs ${ownPicturesOf(design).join(', ') || 'no other file'} beside it.`;
}

/** `settledDesign` waits for a value that the same click has just finished. */
export function setUpTakeaway(settledDesign) {
  for (const [id, act] of Object.entries({ copy, download })) {
    byId(id).addEventListener('click', async () => {
      const outcome = await act(await settledDesign()).catch(({ message }) => message);
      byId(`${id}-outcome`).textContent = outcome;
    });
  }
}
