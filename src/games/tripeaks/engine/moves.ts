import { placeIndex, type PlaceId } from '../../shared/places.js';
import * as sequence from '../../shared/sequence/moves.js';
import { isFree, PLACES, type Position, type Rules } from './position.js';

export { formatMove, streakOf } from '../../shared/sequence/moves.js';

export type Move = sequence.Move<PlaceId>;

export const MOVES = new sequence.SequenceMoves<Position, Rules, PlaceId>({
  sources: PLACES,
  wraps: () => true,
  topOf: ({ places }, id) => places[placeIndex(id)],
  isCovered: (position, id) => !isFree(position, placeIndex(id)),
  withoutTop: (position, id) => ({
    ...position,
    places: position.places.map((card, place) => (PLACES[place] === id ? null : card)),
  }),
});

export const { refusalOf } = MOVES;
