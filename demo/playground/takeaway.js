// What the owner takes away: a snippet with its files, or a whole page.
import { GAME } from './game.js';
import { create } from './nodes.js';
import { ownPicturesOf, WAYS } from './ways.js';
import { wholePageFor } from './whole-page.js';

const PAGE_FILE = `${GAME}.html`;

const list = new Intl.ListFormat('en');
const byId = (id) => document.getElementById(id);
const chosenWay = () => byId('choices').elements.way.value;
const snippetFor = (design) => WAYS[chosenWay()].snippet(design, byId('folder').value);

export function showDesign(design) {
  const way = WAYS[chosenWay()];
  const leftOut = list.format(way.leftOut?.(design) ?? []);
  byId('snippet').textContent = snippetFor(design);
  byId('files').replaceChildren(...way.needs(design));
  byId('left-out').textContent = leftOut && `A ${chosenWay()} cannot take ${leftOut}.`;
  byId('folder').parentElement.hidden = chosenWay() !== 'frame';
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
  byId('folder').addEventListener('input', async () => showDesign(await settledDesign()));
  for (const [id, act] of Object.entries({ copy, download })) {
    byId(id).addEventListener('click', async () => {
      const outcome = await act(await settledDesign()).catch(({ message }) => message);
      byId(`${id}-outcome`).textContent = outcome;
    });
  }
}
