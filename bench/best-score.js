// The score that smart hints reach in Vegas and in Golf, beside that of a plain beam search.
import { runAtOnce } from '../src/core/slices.js';
import { Game as Golf } from '../src/games/golf/engine/index.js';
import { searches as golfSearches } from '../src/games/golf/solver/solver.js';
import { Game as Klondike } from '../src/games/klondike/engine/index.js';
import { searches as klondikeSearches } from '../src/games/klondike/solver/solver.js';
import { measure, printTable, spread, sum } from './solver-figures.js';

const BEAM_WIDTH = 60;
const MAX_MOVES = 250;

/** `worth` is higher for a better score. */
const vegas = (draw) => ({
  name: `Vegas, draw ${draw}, unwinnable`,
  start: (seed) => Klondike.start({ seed, draw, scoring: 'vegas' }),
  searches: klondikeSearches,
  worth: ({ score }) => score,
  verdict: 'unwinnable',
});

const golf = (wrap, verdict) => ({
  name: `Golf${wrap ? ' with wrap' : ''}, ${verdict}`,
  start: (seed) => Golf.start({ seed, wrap }),
  searches: golfSearches,
  worth: ({ score }) => -score,
  verdict,
});

const CASES = [
  vegas(1),
  vegas(3),
  golf(false, 'unwinnable'),
  golf(false, 'winnable'),
  golf(true, 'unwinnable'),
  golf(true, 'winnable'),
];

/** Tries every legal move, keeps the new positions with the best scores, and returns the best game that it saw. */
function plainBeam(start, { worth }) {
  const seen = new Set();
  const isNew = ({ position }) => seen.size < seen.add(JSON.stringify(position)).size;
  let best = start;
  for (let layer = [start]; layer.length && layer[0].moveCount < MAX_MOVES;) {
    const next = layer.flatMap((game) => game.legalMoves().map((move) => game.play(move))).filter(isNew);
    for (const game of next) if (worth(game) > worth(best)) best = game;
    layer = next.sort((a, b) => worth(b) - worth(a)).slice(0, BEAM_WIDTH);
  }
  return best;
}

function followHints(game, { name, searches, worth }) {
  const { result: first, ms } = measure(searches.hint(game, 'smart'));
  let peak = worth(game);
  for (let hint = first; hint; hint = runAtOnce(searches.hint(game, 'smart'))) {
    game = game.play(hint.move);
    peak = Math.max(peak, worth(game));
    if (game.moveCount > MAX_MOVES) throw new Error(`${name}: the hints never end on seed ${game.seed}.`);
  }
  if (worth(game) < peak) throw new Error(`${name}: the hints give up score on seed ${game.seed}.`);
  return { hinted: game, ms };
}

function rowOf(kind, count) {
  const { name, start, searches, worth, verdict } = kind;
  const deals = [];
  for (let seed = 1; deals.length < count; seed++) {
    const game = start(seed);
    if (runAtOnce(searches.verdict(game, searches.budgets.solve)) !== verdict) continue;
    deals.push({ ...followHints(game, kind), beam: plainBeam(game, kind) });
  }
  const mean = (field) => (sum(deals.map((deal) => deal[field].score)) / count).toFixed(1);
  const leads = deals.map(({ hinted, beam }) => Math.sign(worth(hinted) - worth(beam)));
  return {
    deals: name,
    'mean score: hints': mean('hinted'),
    beam: mean('beam'),
    'hints better / equal / worse': [1, 0, -1]
      .map((sign) => leads.filter((lead) => lead === sign).length)
      .join(' / '),
    'first hint, ms: median / p90 / p99': spread(deals, 'ms'),
  };
}

export function benchBestScore({ quick }) {
  const count = quick ? 2 : 40;
  printTable(
    `Playing for the score, on the first ${count} deals of each kind from seed 1`,
    CASES.map((kind) => rowOf(kind, count)),
  );
}
