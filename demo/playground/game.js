// Whether the playground shows one of the six games, or the collection. It is named in the fragment, and another takes a new load.
import { create } from './nodes.js';

const TITLES = {
  klondike: 'Klondike',
  freecell: 'FreeCell',
  spider: 'Spider',
  pyramid: 'Pyramid',
  tripeaks: 'TriPeaks',
  golf: 'Golf',
  collection: 'Collection',
};

/** These choices mean something else, or nothing, with another game's cards. */
const NOT_CARRIED_OVER = ['deal', 'setup-moves', 'passes', 'auto-move'];

const choicesInAddress = () => new URLSearchParams(location.hash.slice(1));

export function gameInAddress() {
  const name = choicesInAddress().get('game') ?? '';
  return Object.hasOwn(TITLES, name) ? name : 'klondike';
}

export const GAME = gameInAddress();
export const IS_COLLECTION = GAME === 'collection';
export const TITLE = IS_COLLECTION ? 'Solitaire' : TITLES[GAME];
export const TAG = IS_COLLECTION ? 'solitaire-collection' : `${GAME}-game`;
export const SCRIPT = IS_COLLECTION ? 'solitaire.min.js' : `${TAG}.min.js`;
export const COMPONENT = IS_COLLECTION ? 'SolitaireCollection' : `${TITLE}Game`;

const prefixOf = (game) => (game === 'collection' ? 'solitaire' : game);

/** The first word of the element's events and custom properties. */
export const PREFIX = prefixOf(GAME);

/** The types of an event in the preview. The collection's games send theirs through it. */
export const typesOf = (event) =>
  (IS_COLLECTION ? Object.keys(TITLES) : [GAME]).map((game) => `${prefixOf(game)}-${event}`);

/** The appearance, the language and the other choices carry over to the new game. */
function switchTo(game) {
  const carried = [...choicesInAddress()]
    .filter(([name]) => name !== 'game' && !NOT_CARRIED_OVER.includes(name))
    .map(([name, value]) => [name.replace(`--${PREFIX}-`, `--${prefixOf(game)}-`), value]);
  history.pushState(null, '', `${location.pathname}#${new URLSearchParams([['game', game], ...carried])}`);
  location.reload();
}

export function setUpGamePicker(picker) {
  for (const [game, title] of Object.entries(TITLES)) {
    const button = create('button', { type: 'button', 'aria-pressed': String(game === GAME) }, title);
    if (game !== GAME) button.addEventListener('click', () => switchTo(game));
    picker.append(button);
  }
}

/** The page's own tag is Klondike's, which plays even where no module can load. */
export function seatGame(first) {
  if (first.localName === TAG) return first;
  const element = create(TAG, { class: first.className, winnable: !IS_COLLECTION }, ...first.childNodes);
  first.replaceWith(element);
  return element;
}
