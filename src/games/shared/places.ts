// Cards in overlapping rows, as in Pyramid and TriPeaks. Places are numbered row by row.
import type { Card } from '../../core/cards.js';

export type PlaceId = `p${number}`;

/** The card in each place, or null once it has gone. */
export type Places = readonly (Card | null)[];

const placeId = (place: number): PlaceId => `p${place + 1}`;
export const placeIndex = (id: PlaceId): number => Number(id.slice(1)) - 1;

export interface Arrangement {
  /** The length of each row. */
  readonly rows: readonly number[];
  readonly ids: readonly PlaceId[];
  /** For each place, the places that overlap it. */
  readonly covers: readonly (readonly number[])[];
  /** From 0 for the top row. */
  readonly rowOf: (place: number) => number;
  /** How far the place lies from the left edge, in half cards. */
  readonly offsetOf: (place: number) => number;
  /** Whether the place holds a card that nothing overlaps. */
  readonly isFree: (position: { readonly places: Places }, place: number) => boolean;
}

/** Reads a picture with a line for each row and an `o` for each card. A character is half a card wide. */
export function arrangementOf(picture: readonly string[]): Arrangement {
  const spots = picture.flatMap((line, row) =>
    [...line].flatMap((mark, offset) => (mark === 'o' ? [{ row, offset }] : [])),
  );
  const covers = spots.map((under) =>
    spots.flatMap(({ row, offset }, place) =>
      row === under.row + 1 && Math.abs(offset - under.offset) === 1 ? [place] : [],
    ),
  );
  return {
    rows: picture.map((_, row) => spots.filter((spot) => spot.row === row).length),
    ids: spots.map((_, place) => placeId(place)),
    covers,
    rowOf: (place) => spots[place].row,
    offsetOf: (place) => spots[place].offset,
    isFree: ({ places }, place) => !!places[place] && covers[place].every((cover) => !places[cover]),
  };
}
