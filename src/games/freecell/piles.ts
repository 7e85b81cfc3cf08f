import type { Suit } from '../../core/cards.js';
import { shownCards, type Pile } from '../../core/piles.js';
import type { Game } from './engine/game.js';
import { runLength } from './engine/moves.js';
import {
  cardsIn,
  CELLS,
  cellsOf,
  COLUMNS,
  FOUNDATIONS,
  isFoundation,
  isCell,
  pileIndex,
  type PileId,
} from './engine/position.js';

function pileOf(game: Game | null, id: PileId): Pile {
  const faces = game ? cardsIn(game.position, id) : [];
  const common = { id, takesCards: true, fanned: Math.min(faces.length, 1) };
  if (isFoundation(id)) {
    const mark = { suit: id[1] as Suit };
    return {
      ...common,
      kind: 'foundation',
      name: { key: `pile.${id}` },
      cards: shownCards(game, faces),
      mark,
    };
  }
  const kind = isCell(id) ? 'cell' : 'column';
  const name = { key: `pile.${kind}`, number: pileIndex(id) + 1 };
  return { ...common, kind, name, cards: shownCards(game, faces, runLength(faces)), fanned: faces.length };
}

export const piles = (game: Game | null): Pile[] =>
  [...(game ? cellsOf(game.position) : CELLS), ...FOUNDATIONS, ...COLUMNS].map((id) => pileOf(game, id));
