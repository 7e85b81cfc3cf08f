import { Refusal } from './refusal.js';

/** The rules of each daily deal. The page plays by them, and the server expects them of a win. */
const RULES = {
  klondike: { draw: 1, scoring: 'standard', passes: 'unlimited', penalties: [] },
  freecell: { cells: 4 },
  spider: { suits: 1 },
  pyramid: { passes: 3 },
  tripeaks: {},
  golf: { wrap: false },
};

/** These have so few choices that two honest readers often win with the very same moves. */
const SHORT_GAMES = ['pyramid', 'tripeaks', 'golf'];

async function load([name, rules]) {
  const entries = name === 'klondike' ? 'klondike-game' : `klondike-game/${name}`;
  const [engine, solver] = await Promise.all([import(`${entries}/engine`), import(`${entries}/solver`)]);
  return { name, rules, engine, solver, isShort: SHORT_GAMES.includes(name) };
}

export const GAMES = await Promise.all(Object.entries(RULES).map(load));

export function gameNamed(name) {
  const game = GAMES.find((candidate) => candidate.name === (name ?? 'klondike'));
  if (!game) throw new Refusal(404, 'no-game', `the games are ${Object.keys(RULES).join(', ')}`);
  return game;
}

/** What the database files a game's day under. Files from when the site had only Klondike hold bare dates. */
export const dayKey = ({ game, day }) => (game === 'klondike' ? day : `${game} ${day}`);
