import { type Suit } from '../../core/cards.js';
import { passOf } from '../../core/passes.js';
import { hiddenCards, shownCards, type Pile } from '../../core/piles.js';
import type { Game } from './engine/game.js';
import {
  columnIndex,
  faceDown,
  faceUp,
  isColumn,
  isFoundation,
  PILES,
  type PileId,
} from './engine/position.js';

/** Everything about a pile except its cards. `shown` is the number of face-up cards. */
function describe(id: PileId, shown: number, game: Game | null): Omit<Pile, 'id' | 'cards'> {
  if (isColumn(id)) {
    const name = { key: 'pile.column', number: columnIndex(id) + 1 };
    return { kind: 'column', name, fanned: shown, takesCards: true, mark: { rank: 'K' } };
  }
  const name = { key: `pile.${id}` };
  if (isFoundation(id)) {
    const mark = { suit: id[1] as Suit };
    return { kind: 'foundation', name, fanned: Math.min(shown, 1), takesCards: true, mark };
  }
  if (id === 'w') {
    return { kind: 'waste', name, fanned: Math.min(shown, game?.rules.draw ?? 0), takesCards: false };
  }
  const mark = game?.position.waste.length ? 'refill' : undefined;
  return { kind: 'stock', name, fanned: 0, takesCards: false, mark, pass: passOf(game) };
}

export function pileOf(game: Game | null, id: PileId): Pile {
  const down = game ? faceDown(game.position, id) : [];
  const up = game ? faceUp(game.position, id) : [];
  const cards = [...hiddenCards(game, down), ...shownCards(game, up, isColumn(id) ? up.length : 1)];
  return { id, cards, ...describe(id, up.length, game) };
}

export const piles = (game: Game | null): Pile[] => PILES.map((id) => pileOf(game, id));
