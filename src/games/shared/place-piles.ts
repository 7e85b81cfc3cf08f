import type { Pile } from '../../core/piles.js';
import type { Arrangement } from './places.js';
import type { FigurePlan } from './figure-layout.js';

/** Makes the pile for one place of an arrangement. */
export function placeIn({ ids, rowOf }: Arrangement, place: number, cards: Pile['cards']): Pile {
  const row = rowOf(place);
  const number = place - ids.findIndex((_, other) => rowOf(other) === row) + 1;
  return {
    id: ids[place],
    kind: 'place',
    name: { key: 'pile.place', row: row + 1, number },
    cards,
    fanned: cards[0]?.face ? 1 : 0,
    takesCards: false,
    isIdle: !cards[0]?.isMovable,
  };
}

export const figureOf = ({
  ids,
  rows,
  rowOf,
  offsetOf,
}: Arrangement): Pick<FigurePlan, 'lanes' | 'rows' | 'spotOf'> => ({
  lanes: rows.at(-1)!,
  rows: rows.length,
  spotOf(pile) {
    const place = ids.findIndex((id) => id === pile);
    return { lane: offsetOf(place) / 2, row: rowOf(place) };
  },
});
