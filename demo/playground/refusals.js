// The game is the judge of its own attributes. Each is tried on one that is out of sight, so that
// the preview and the snippet never hold a refused value.
import { ALL_ATTRIBUTES, ATTRIBUTES } from './attributes.js';
import { PREFIX, TAG } from './game.js';
import { create } from './nodes.js';

/** These are right or wrong only beside the rules and the first deal, and in this order. */
const DEALT = ['deal', 'setup-moves'];
const namesUnder = (heading) => (ATTRIBUTES.game[heading] ?? []).map(({ name }) => name);
const RULES = namesUnder('Rules');
const NAMES_OF_DEAL = [...RULES, ...namesUnder('The deal')].filter((name) => name !== 'defer');
/** Any text is a key, and trying one would open that storage. */
const TYPED = ALL_ATTRIBUTES.filter(({ type, name }) => type === 'text' && name !== 'storage-key')
  .map(({ name }) => name)
  .filter((name) => !DEALT.includes(name));

export const REFUSABLE = [...TYPED, ...DEALT.filter((name) => NAMES_OF_DEAL.includes(name))];

const backstage = document.body.appendChild(create('div', { hidden: true })).attachShadow({ mode: 'closed' });
const verdicts = new Map();

async function tryOut(attributes) {
  await customElements.whenDefined(TAG);
  const game = create(TAG, attributes);
  let complaint = '';
  game.addEventListener(`${PREFIX}-error`, ({ detail }) => (complaint = detail.message));
  await backstage.appendChild(game).updateComplete;
  game.remove();
  return { complaint, game: game.game };
}

/** Remembered, since a winnable deal takes a search. */
function verdictOn(attributes) {
  const key = JSON.stringify(attributes);
  if (!verdicts.has(key)) verdicts.set(key, tryOut(attributes));
  return verdicts.get(key);
}

const pick = (attributes, names) => Object.fromEntries(names.map((name) => [name, attributes[name]]));

/** @param {Record<string, string>} attributes */
export const hasFixedDeal = ({ deal, seed, day }) => !!(deal || seed || day);

/** The game that a new visitor gets. Of a random deal only the rules count, so no winnable one is searched for. */
export async function firstGameOf(attributes) {
  const names = hasFixedDeal(attributes) ? NAMES_OF_DEAL : RULES;
  return (await verdictOn(pick(attributes, names))).game;
}

/** Only draws can be played on any cards. */
function movesLackADeal({ 'setup-moves': moves = '', deal, seed, day }) {
  const isSameEachVisit = deal || day || (seed && seed.toLowerCase() !== 'daily');
  return !isSameEachVisit && /[^d\s,]/i.test(moves);
}

async function complaintAbout(name, attributes) {
  if (!DEALT.includes(name)) return (await verdictOn({ defer: '', [name]: attributes[name] })).complaint;
  if (name === 'setup-moves' && movesLackADeal(attributes))
    return 'These moves need the same cards on every visit: give a seed or a deal.';
  const later = DEALT.slice(DEALT.indexOf(name) + 1);
  const names = NAMES_OF_DEAL.filter((other) => !later.includes(other));
  return (await verdictOn(pick(attributes, names))).complaint;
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
