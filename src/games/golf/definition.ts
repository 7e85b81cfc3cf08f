import { lazySolver } from '../../core/lazy-solver.js';
import { defineGameWithEngine } from '../../kit/with-engine.js';
import { sequenceTable } from '../shared/sequence/table.js';
import { course } from './course.js';
import { engine, type Game } from './engine/game.js';
import { refusalOf } from './engine/moves.js';
import { cardsLeft, COLUMN_HEIGHT, COLUMNS, type ColumnPile } from './engine/position.js';
import { help, summary } from './help.js';
import { layout } from './layout.js';
import { en } from './locales/en.js';
import { options } from './options.js';
import { piles } from './piles.js';

export const solver = lazySolver(() => import('./solver/solver.js'));

export const golf = defineGameWithEngine<Game>({
  ...engine,
  texts: en,
  ...sequenceTable<Game>({
    piles,
    refusalOf: ({ position, rules }, from) =>
      refusalOf(position, rules, { from: from as ColumnPile, to: 'w' }),
    help,
    summary,
  }),
  solver,
  options,
  scoring: {
    kindUnder: () => 'strokes',
    progress: ({ position }) => 1 - cardsLeft(position) / (COLUMNS.length * COLUMN_HEIGHT),
  },
  course,
  layout,
});
