import { lazySolver } from '../../core/lazy-solver.js';
import { defaultKeys, defineGameWithEngine } from '../../kit/with-engine.js';
import type { Translator } from '../../locales/translator.js';
import { automaticMove, finishingMove } from './auto-moves.js';
import { course } from './course.js';
import { engine, type Game } from './engine/game.js';
import { formatMove, type Move } from './engine/moves.js';
import { CELLS } from './engine/position.js';
import { safeMove } from './engine/safe-cards.js';
import { movesFrom, tap } from './gestures.js';
import { layout } from './layout.js';
import { en } from './locales/en.js';
import type { OwnTexts } from './locales/en.js';
import { options, type Values } from './options.js';
import { piles } from './piles.js';
import { speech } from './speech.js';

const written = (move: Move | null | undefined) => (move ? formatMove(move) : undefined);

export const solver = lazySolver(() => import('./solver/solver.js'));

export const freecell = defineGameWithEngine<Game>({
  ...engine,
  texts: en,
  solver,
  options,
  idleSettings: ['hints', 'showScore'],
  scoring: { readouts: () => ['moves', 'time'] },
  speech,
  pileKeys: {
    piles: { ...defaultKeys(piles(null)).piles, 9: CELLS[0] },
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
  autoMove: (game, { autoMove }: Values) => written(automaticMove(game, autoMove)),
  safeMove: ({ position }) => written(safeMove(position)),
  finishingMove: (game) => written(finishingMove(game)),
});
