import { lazySolver } from '../../core/lazy-solver.js';
import { columnKeys } from '../../table/tours.js';
import type { Variant } from '../../variant.js';
import { course } from './course.js';
import { engine, type Game } from './engine/game.js';
import { COLUMNS, RUNS_TO_WIN } from './engine/position.js';
import { movesFrom, obstacle, tap } from './gestures.js';
import { layout } from './layout.js';
import { en } from './locales/en.js';
import { options } from './options.js';
import { piles } from './piles.js';
import { speech } from './speech.js';

export const solver = lazySolver(() => import('./solver/solver.js'));

export const spider: Variant<Game> = {
  ...engine,
  texts: en,
  solver,
  options,
  scoring: {
    readouts: () => ['score', 'moves', 'time'],
    kindUnder: () => 'points',
    progress: ({ position }) => position.runs.length / RUNS_TO_WIN,
  },
  speech,
  pileKeys: { piles: columnKeys(COLUMNS), help: (t) => [['1–9, 0', t('key.piles')]] },
  course,
  piles,
  layout,
  movesFrom,
  tap,
  obstacle,
};
