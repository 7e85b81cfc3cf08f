// The game is the judge of its own attributes. Each is tried on one that is out of sight, so that
// the preview and the snippet never hold a refused value.
import { ALL_ATTRIBUTES, ATTRIBUTES } from './attributes.js';
import { GAME, TAG } from './game.js';
import { create } from './nodes.js';

/** These are right or wrong only beside the rules and the first deal, and in this order. */
const DEALT = ['deal', 'setup-moves'];
const NAMES_OF_DEAL = [...(ATTRIBUTES.game.Rules ?? []), ...ATTRIBUTES.game['The deal']]
  .map(({ name }) => name)
  .filter((name) => name !== 'defer');
/** Any text is a key, and trying one would open that storage. */
const TYPED = ALL_ATTRIBUTES.filter(({ type, name }) => type === 'text' && name !== 'storage-key')
  .map(({ name }) => name)
  .filter((name) => !DEALT.includes(name));

export const REFUSABLE = [...TYPED, ...DEALT];

const backstage = document.body.appendChild(create('div', { hidden: true })).attachShadow({ mode: 'closed' });
const verdicts = new Map();

async function tryOut(attributes) {
  await customElements.whenDefined(TAG);
  const game = create(TAG, attributes);
  let complaint = '';
  game.addEventListener(`${GAME}-error`, ({ detail }) => (complaint = detail.message));
  await backstage.appendChild(game).updateComplete;
  game.remove();
  return complaint;
}

/** Remembered, since a winnable deal takes a search. */
function complaintOf(attributes) {
  const key = JSON.stringify(attributes);
  if (!verdicts.has(key)) verdicts.set(key, tryOut(attributes));
  return verdicts.get(key);
}

/** Only draws can be played on any cards. */
export function movesLackADeal({ 'setup-moves': moves = '', deal, seed, day }) {
  const isFixed = deal || (seed?.toLowerCase() === 'daily' ? day : seed);
  return !isFixed && /[^d\s,]/i.test(moves);
}

function complaintAbout(name, attributes) {
  if (!DEALT.includes(name)) return complaintOf({ defer: '', [name]: attributes[name] });
  if (name === 'setup-moves' && movesLackADeal(attributes))
    return 'These moves need the same cards on every visit: give a seed or a deal.';
  const later = DEALT.slice(DEALT.indexOf(name) + 1);
  const names = NAMES_OF_DEAL.filter((other) => !later.includes(other));
  return complaintOf(Object.fromEntries(names.map((other) => [other, attributes[other]])));
}

/** Splits attributes into those that the game takes and, by name, its complaints about the rest. */
export async function judge(wanted) {
  const accepted = { ...wanted };
  const complaints = {};
  for (const name of REFUSABLE.filter((candidate) => candidate in wanted)) {
    const complaint = await complaintAbout(name, accepted);
    if (!complaint) continue;
    complaints[name] = complaint;
    delete accepted[name];
  }
  return { accepted, complaints };
}
