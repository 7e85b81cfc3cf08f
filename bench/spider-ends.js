// How games of Spider end for a player who follows fair hints: in a finish, or at a dead end.
import { runAtOnce } from '../src/core/slices.js';
import { finishingMove } from '../src/games/spider/auto-moves.js';
import { isDeadEnd } from '../src/games/spider/engine/dead-end.js';
import { Game } from '../src/games/spider/engine/index.js';
import { hiddenCount } from '../src/games/spider/engine/position.js';
import { SUIT_COUNTS } from '../src/games/spider/engine/rules.js';
import { searches } from '../src/games/spider/solver/solver.js';
import { followHints } from '../test/games/spider/games.js';
import { figure, printTable, share } from './solver-figures.js';

/** The quickest of three runs, which leaves out the turns of other processes. */
function msOfCheck({ position }) {
  const times = Array.from({ length: 3 }, () => {
    const start = performance.now();
    isDeadEnd(position);
    return performance.now() - start;
  });
  return Math.min(...times);
}

const isOpen = ({ position }) => !position.stock.length && !hiddenCount(position);

function play(suits, seed) {
  const { end, turns } = followHints(Game.start({ suits, seed }), (game) =>
    runAtOnce(searches.hint(game, 'fair')),
  );
  const games = [...turns.map(({ game }) => game), end];
  if (games.slice(0, -1).some(({ status }) => status === 'lost'))
    throw new Error(`Seed ${seed} with ${suits} suits goes on after a dead end.`);
  return { end, firstOpen: games.find(isOpen), longestCheck: Math.max(...games.map(msOfCheck)) };
}

export function benchSpiderEnds({ quick }) {
  const lastSeed = quick ? 5 : 100;
  const rows = SUIT_COUNTS.map((suits) => {
    const games = Array.from({ length: lastSeed }, (_, index) => play(suits, index + 1));
    const won = games.filter(({ end }) => end.status === 'won');
    const stuck = games.filter(({ end }) => end.status !== 'won');
    return {
      suits,
      'declared lost, of the games that run out of hints': share(stuck, ({ end }) => end.status === 'lost'),
      'finish offered as the last card shows, of the wins': share(won, ({ firstOpen }) =>
        finishingMove(firstOpen),
      ),
      'longest check for a dead end, ms': figure(Math.max(...games.map(({ longestCheck }) => longestCheck))),
    };
  });
  printTable(`Spider: following fair hints to the end, on seeds 1 to ${lastSeed}`, rows);
}
