import { DECK } from '../../core/cards.js';
import { lazySolver } from '../../core/lazy-solver.js';
import type { Translator } from '../../locales/translator.js';
import { columnKeys } from '../../table/tours.js';
import type { Variant } from '../../variant.js';
import { automaticMove, finishingMove } from './auto-moves.js';
import { course } from './course.js';
import { engine, type Game } from './engine/game.js';
import { formatMove, type Move } from './engine/moves.js';
import { cardsHome, CELLS, COLUMNS } from './engine/position.js';
import { safeMove } from './engine/safe-cards.js';
import { movesFrom, obstacle, tap } from './gestures.js';
import { layout } from './layout.js';
import { en } from './locales/en.js';
import type { OwnTexts } from './locales/texts.js';
import { options, type Values } from './options.js';
import { piles } from './piles.js';
import { speech } from './speech.js';

const written = (move: Move | null | undefined) => (move ? formatMove(move) : undefined);

export const solver = lazySolver(() => import('./solver/solver.js'));

export const freecell: Variant<Game> = {
  ...engine,
  texts: en,
  solver,
  options,
  idleSettings: ['hints', 'showScore'],
  scoring: {
    readouts: () => ['moves', 'time'],
    kindUnder: () => 'points',
    progress: ({ position }) => cardsHome(position) / DECK.length,
  },
  speech,
  pileKeys: {
    piles: { ...columnKeys(COLUMNS), 9: CELLS[0] },
    sends: { c: 'cell' },
    help: (t: Translator<keyof OwnTexts>) => [
      ['1–8, 9', t('key.piles')],
      ['C', t('key.cell')],
    ],
  },
  course,
  piles,
  layout,
  movesFrom,
  tap,
  obstacle,
  autoMove: (game, { autoMove }: Values) => written(automaticMove(game, autoMove)),
  safeMove: ({ position }) => written(safeMove(position)),
  finishingMove: (game) => written(finishingMove(game)),
};
