import { shownCards, type Pile } from '../../core/piles.js';
import { talonPiles } from '../shared/sequence/table.js';
import type { Game } from './engine/game.js';
import { COLUMNS } from './engine/position.js';

function columnOf(game: Game | null, index: number): Pile {
  const faces = game?.position.tableau[index] ?? [];
  return {
    id: COLUMNS[index],
    kind: 'column',
    name: { key: 'pile.column', number: index + 1 },
    cards: shownCards(game, faces, 1),
    fanned: faces.length,
    takesCards: false,
    isIdle: !faces.length,
    mark: game && !faces.length ? 'cleared' : undefined,
  };
}

export const piles = (game: Game | null): Pile[] => [
  ...COLUMNS.map((_, index) => columnOf(game, index)),
  ...talonPiles(game),
];
