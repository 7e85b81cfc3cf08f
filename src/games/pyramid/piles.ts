import { passOf } from '../../core/passes.js';
import { hiddenCards, shownCards, type Pile } from '../../core/piles.js';
import { placeIn } from '../shared/place-piles.js';
import type { Game } from './engine/game.js';
import { isFree, PLACES, PYRAMID, rowOf, type Position } from './engine/position.js';

/** A row that is cleared has a mark at each end. */
function marksRow({ places }: Position, place: number): boolean {
  const row = PLACES.flatMap((_, other) => (rowOf(other) === rowOf(place) ? other : []));
  return (place === row[0] || place === row.at(-1)) && row.every((other) => !places[other]);
}

function placeOf(game: Game | null, place: number): Pile {
  const card = game?.position.places[place];
  if (!card)
    return {
      ...placeIn(PYRAMID, place, []),
      mark: game && marksRow(game.position, place) ? 'cleared' : undefined,
    };
  const isMovable = isFree(game.position, place);
  return placeIn(PYRAMID, place, [{ id: place, face: card, isMovable, isBlocked: !isMovable }]);
}

function stockOf(game: Game | null): Pile {
  const { stock = [], waste = [] } = game?.position ?? {};
  return {
    id: 's',
    kind: 'stock',
    name: { key: 'pile.s' },
    cards: [...hiddenCards(game, stock.slice(0, -1)), ...shownCards(game, stock.slice(-1), 1)],
    fanned: Math.min(stock.length, 1),
    takesCards: false,
    mark: stock.length ? 'draw' : waste.length ? 'refill' : undefined,
    pass: passOf(game),
  };
}

export function piles(game: Game | null): Pile[] {
  const { waste = [], removed = [] } = game?.position ?? {};
  // Dim the top removed card, so that it does not look like a free card.
  const dimmed = game?.position.places.some(Boolean) ? removed.at(-1) : undefined;
  return [
    ...PLACES.map((_, place) => placeOf(game, place)),
    stockOf(game),
    {
      id: 'w',
      kind: 'waste',
      name: { key: 'pile.w' },
      cards: shownCards(game, waste, 1),
      fanned: Math.min(waste.length, 1),
      takesCards: false,
      isIdle: !waste.length,
    },
    {
      id: 'f',
      kind: 'foundation',
      name: { key: 'pile.removed' },
      cards: shownCards(game, removed).map((card) => ({ ...card, isBlocked: card.face === dimmed })),
      fanned: 0,
      takesCards: true,
      isIdle: true,
      mark: { rank: 'K' },
    },
  ];
}
