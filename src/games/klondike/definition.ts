import { lazySolver } from '../../core/lazy-solver.js';
import { defineGameWithEngine } from '../../kit/with-engine.js';
import type { Readout } from '../../variant.js';
import { automaticMove, finishingMove, safeMove } from './auto-moves.js';
import { course } from './course.js';
import { engine, type Game } from './engine/game.js';
import { formatMove, type Move } from './engine/moves.js';
import type { Rules } from './engine/rules.js';
import { movesFrom, tap } from './gestures.js';
import { layout } from './layout.js';
import { en } from './locales/en.js';
import { options, type Values } from './options.js';
import { piles } from './piles.js';
import { speech } from './speech.js';

const written = (move: Move | undefined) => move && formatMove(move);

function readouts({ scoring }: Rules, { cumulative }: Values): Readout[] {
  if (scoring === 'none') return [];
  if (scoring === 'time-and-moves') return ['moves', 'time'];
  return scoring === 'vegas' && cumulative
    ? ['score', 'balance', 'moves', 'time']
    : ['score', 'moves', 'time'];
}

export const solver = lazySolver(() => import('./solver/solver.js'));

export const klondike = defineGameWithEngine<Game>({
  ...engine,
  solver,
  options,
  scoring: {
    readouts,
    kindUnder: (rules) => (rules.includes('vegas') ? 'money' : 'points'),
  },
  texts: en,
  speech,
  course,
  piles,
  layout,
  movesFrom,
  tap,
  autoMove: (game, { autoMove }: Values) => written(automaticMove(game, autoMove)),
  safeMove: (game) => written(safeMove(game)),
  finishingMove: (game) => written(finishingMove(game)),
});
