import { lazySolver } from '../../core/lazy-solver.js';
import { defineGameWithEngine } from '../../kit/with-engine.js';
import { finishingMove } from './auto-moves.js';
import { course } from './course.js';
import { engine, type Game } from './engine/game.js';
import { movesFrom, tap } from './gestures.js';
import { layout } from './layout.js';
import { en } from './locales/en.js';
import { options, type Values } from './options.js';
import { piles } from './piles.js';
import { speech } from './speech.js';

export const solver = lazySolver(() => import('./solver/solver.js'));

export const spider = defineGameWithEngine<Game>({
  ...engine,
  texts: en,
  solver,
  options,
  speech,
  course,
  piles,
  layout,
  movesFrom,
  tap,
  autoMove: (game, { autoMove }: Values) => (autoMove === 'off' ? undefined : finishingMove(game)),
  finishingMove,
});
