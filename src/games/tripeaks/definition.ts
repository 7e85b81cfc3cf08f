import { lazySolver } from '../../core/lazy-solver.js';
import { defineGameWithEngine } from '../../kit/with-engine.js';
import type { PlaceId } from '../shared/places.js';
import { sequenceTable } from '../shared/sequence/table.js';
import { course } from './course.js';
import { engine, type Game } from './engine/game.js';
import { refusalOf } from './engine/moves.js';
import { help } from './help.js';
import { layout } from './layout.js';
import { en } from './locales/en.js';
import { options } from './options.js';
import { piles } from './piles.js';

export const solver = lazySolver(() => import('./solver/solver.js'));

export const tripeaks = defineGameWithEngine<Game>({
  ...engine,
  texts: en,
  ...sequenceTable<Game>({
    piles,
    refusalOf: ({ position, rules }, from) => refusalOf(position, rules, { from: from as PlaceId, to: 'w' }),
    help,
  }),
  solver,
  options,
  scoring: {
    progress: ({ position: { places } }) => places.filter((card) => !card).length / places.length,
  },
  course,
  layout,
});
