import { hiddenCards, shownCards, type Pile } from '../../core/piles.js';
import { placeIn } from '../shared/place-piles.js';
import { talonPiles } from '../shared/sequence/table.js';
import type { Game } from './engine/game.js';
import { isFree, PEAKS, PLACES, rowOf } from './engine/position.js';

function pileOf(game: Game | null, place: number): Pile {
  const card = game?.position.places[place];
  if (!card)
    return { ...placeIn(PEAKS, place, []), mark: game && rowOf(place) === 0 ? 'cleared' : undefined };
  return placeIn(
    PEAKS,
    place,
    isFree(game.position, place) ? shownCards(game, [card], 1) : hiddenCards(game, [card]),
  );
}

export const piles = (game: Game | null): Pile[] => [
  ...PLACES.map((_, place) => pileOf(game, place)),
  ...talonPiles(game),
];
