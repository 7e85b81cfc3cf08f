// The six games, for the suites that run once for each.
import { GAMES } from '../../../scripts/games.js';
import { seededRandom } from '../../../src/core/random.js';

/** The defaults, and rules that differ from them in every way that a link must carry. */
const RULE_SETS = {
  klondike: [{}, { draw: 3, passes: 3 }],
  freecell: [{}, { cells: 2 }],
  spider: [{}, { suits: 2 }, { suits: 4 }],
  pyramid: [{}, { passes: 1 }, { passes: 'unlimited' }],
  tripeaks: [{}],
  golf: [{}, { wrap: true }],
};

const source = (name, file) => import(`../../../src/games/${name}/${file}.js`);

export const FAMILY = await Promise.all(
  Object.keys(GAMES).map(async (name) => ({
    name,
    ruleSets: RULE_SETS[name],
    variant: (await source(name, 'definition'))[name],
    engine: await source(name, 'engine/index'),
    solver: await source(name, 'solver/index'),
  })),
);

/** Every game from the start to its end, as a player who picks any legal move would meet them. */
export function carelessGames(start, length) {
  const random = seededRandom(`${start.deal} careless`);
  const games = [start];
  while (games.length <= length && games.at(-1).status === 'playing') {
    const moves = games.at(-1).legalMoves();
    games.push(games.at(-1).play(moves[random(moves.length)]));
  }
  return games;
}

/** Every game along a line of moves, the start too. */
export const gamesAlong = (start, moves) =>
  moves.reduce((games, move) => [...games, games.at(-1).play(move)], [start]);
