// What FreeCell's tests share.
import { seededRandom } from '../../../src/core/random.js';
import { runAtOnce } from '../../../src/core/slices.js';
import { Game } from '../../../src/games/freecell/engine/index.js';
import { searches } from '../../../src/games/freecell/solver/solver.js';

export const solution = (game, maxNodes = 5000) => runAtOnce(searches.solution(game, maxNodes));

/** Equal for positions that differ only in the order of their columns and of their cells. */
export const layoutOf = ({ tableau, cells }) =>
  JSON.stringify([tableau.map(String).sort(), cells.map(String).sort()]);

/** A position from its columns, each a text of cards. `homes` gives the foundations' heights, as C, D, H, S. */
export function positionOf(columns, { cells = [null, null, null, null], homes = [0, 0, 0, 0] } = {}) {
  const pileOf = (suit, height) => [...'A23456789TJQK'.slice(0, height)].map((rank) => rank + suit);
  return {
    cells,
    foundations: Object.fromEntries([...'CDHS'].map((suit, index) => [suit, pileOf(suit, homes[index])])),
    tableau: Array.from({ length: 8 }, (_, column) => (columns[column] ? columns[column].split(' ') : [])),
  };
}

/** Games that follow a win for a while and then stray from it, so that many are only just won or lost. */
export function* strayGames({ cells, deals, every }) {
  const random = seededRandom(`stray ${cells}`);
  for (let seed = 1; seed <= deals; seed++) {
    let game = Game.start({ seed, cells });
    yield game;
    for (const move of solution(game, 1000).moves.slice(0, 45)) {
      game = game.play(move);
      if (random(every)) continue;
      let stray = game;
      for (let count = 1 + random(10); count; count--) {
        const moves = stray.legalMoves();
        if (moves.length) stray = stray.play(moves[random(moves.length)]);
      }
      yield stray;
    }
  }
}
