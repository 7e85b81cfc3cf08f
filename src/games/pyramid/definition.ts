import { lazySolver } from '../../core/lazy-solver.js';
import { defineGameWithEngine } from '../../kit/with-engine.js';
import { course } from './course.js';
import { engine, type Game } from './engine/game.js';
import { movesFrom, tap } from './gestures.js';
import { layout } from './layout.js';
import { en } from './locales/en.js';
import { options } from './options.js';
import { piles } from './piles.js';
import { speech } from './speech.js';

export const solver = lazySolver(() => import('./solver/solver.js'));

export const pyramid = defineGameWithEngine<Game>({
  ...engine,
  texts: en,
  solver,
  options,
  isQuick: true,
  hasPairs: () => true,
  idleSettings: ['stockRow'],
  scoring: {
    progress: ({ position: { places } }) => places.filter((card) => !card).length / places.length,
  },
  speech,
  pileKeys: { piles: { s: 's', w: 'w' }, help: (t) => [['S, W', t('key.piles')]] },
  course,
  piles,
  layout,
  movesFrom,
  tap,
});
